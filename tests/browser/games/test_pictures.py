"""What the pictures show when colour, or the classic theme, is taken away."""

from itertools import combinations

from tests.browser.games.positions import acting, busiest, scene, show

# Draws a picture at a given width, and says for each pixel whether it stands out in grey from the
# background. Two families that differed only in colour would come out the same.
_SILHOUETTES = """async (widths) => {
    const folder = '/static/games/sicilianos/';
    const [{ COLOURS, crest }, { cardBack, cardFace }, { colourDie }] = await Promise.all(
        ['families', 'cards', 'props'].map((name) => import(`${folder}${name}.js`)));
    const draw = {
        back: cardBack,
        crest,
        face: (colour) => cardFace(colour, 7, { theme: 'classic', options: {} }),
        die: colourDie,
    };
    // Where the symbol is: x, y and size, in the picture's own units.
    const windows = {
        back: [6.5, 16.5, 37], crest: [1.75, 1.75, 20.5], face: [3, 30, 16.5], die: [8, 7.5, 28],
    };
    const silhouette = async (kind, colour) => {
        const art = draw[kind](colour);
        const [x, y, size] = windows[kind];
        const pixels = Math.round((size * widths[kind]) / art.viewBox.baseVal.width);
        art.setAttribute('viewBox', `${x} ${y} ${size} ${size}`);
        const image = new Image();
        const source = new XMLSerializer().serializeToString(art);
        image.src = `data:image/svg+xml,${encodeURIComponent(source)}`;
        await image.decode();
        const canvas = new OffscreenCanvas(pixels, pixels).getContext('2d');
        canvas.filter = 'grayscale(1)';
        canvas.drawImage(image, 0, 0, pixels, pixels);
        const greys = canvas.getImageData(0, 0, pixels, pixels).data.filter((_, i) => i % 4 === 0);
        return [...greys].map((grey) => Math.abs(grey - greys[0]) > 60);
    };
    const all = {};
    for (const kind in draw) all[kind] = await Promise.all(COLOURS.map((c) => silhouette(kind, c)));
    return all;
}"""


def test_the_six_families_differ_in_grey_on_faces_backs_and_dice_on_a_small_phone(table):
    page = table("sicilianos", width=320)
    state = busiest("sicilianos", players=6)["steal"]
    show(page, scene(state, acting(state)))
    smallest = "(all) => Math.min(...all.map((art) => art.getBoundingClientRect().width))"
    places = {
        "back": ".targets .card",
        "crest": ".backs .crest",
        "face": ".fan .card",
        "die": ".dice .die",
    }
    widths = {kind: page.locator(where).evaluate_all(smallest) for kind, where in places.items()}

    for kind, shapes in page.evaluate(_SILHOUETTES, widths).items():
        assert len(shapes) == 6
        assert len(shapes[0]) >= 100, f"the symbol on a {kind} is under 10 px across"
        for one, other in combinations(shapes, 2):
            differing = sum(a != b for a, b in zip(one, other, strict=True))
            assert differing / len(one) > 0.2, kind


_THEMED = """async (theme) => {
    const modules = ['wine/art', 'sicilianos/props', 'sicilianos/cards'];
    const [wine, props, cards] = await Promise.all(
        modules.map((name) => import(`/static/games/${name}.js`)));
    const options = { bombs: { red: ['black', 'white', 'blue'] } };
    return [
        ...['safe', 'poisoned', null].map((drink) => wine.gobletCard(drink, theme)),
        ...[wine.emptyGoblet, wine.unknownGoblet, props.missile, props.blast].map((f) => f(theme)),
        ...[2, 5, 11].map((value) => cards.cardFace('red', value, { theme, options })),
    ].map((picture) => picture.outerHTML);
}"""


def test_the_family_theme_redraws_goblets_bombs_and_gangsters(visit):
    page = visit()
    assert not set(page.evaluate(_THEMED, "classic")) & set(page.evaluate(_THEMED, "family"))
