// Made from the server's Python types by scripts/declare_types.py. Do not edit.

export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        Act: {
            prompt: string;
            /** @example drink */
            action: string;
            since?: number | null;
        };
        Address: {
            base_url: string;
            interface: string;
        };
        /** @description Only the fields that are sent change. */
        Adjustment: {
            /** @default false */
            paused: boolean;
            /** @default 1 */
            rounds: number;
            minutes?: number | null;
            /**
             * @default {
             *       "theme": "classic",
             *       "hints": true,
             *       "chat": true,
             *       "pace": 0,
             *       "locked": false
             *     }
             */
            settings: components["schemas"]["CommonSettings"];
        };
        Amendment: {
            name?: string | null;
            out?: boolean | null;
            ranked?: boolean | null;
        };
        Caveats: {
            caveats: components["schemas"]["Reason"][];
        };
        Charts: {
            games: {
                [key: string]: components["schemas"]["StrengthAt"][];
            };
        };
        Chat: {
            text?: string | null;
            taunt?: string | null;
        };
        ChatLine: {
            id: number;
            seat: number;
            name: string;
            text: string | null;
            taunt: string | null;
        };
        Choice: {
            action: string;
            value: number;
            best: boolean;
        };
        /** @description Those that a tournament has too. */
        CommonSettings: {
            /**
             * @default classic
             * @enum {string}
             */
            theme: "classic" | "family";
            clock?: number | null;
            /** @default true */
            hints: boolean;
            /** @default true */
            chat: boolean;
            /** @default 0 */
            pace: number;
            /** @default false */
            locked: boolean;
        };
        Correction: {
            table: string;
            winners: number[] | null;
        };
        Create: {
            /**
             * @example wine
             * @example sumo
             * @example sicilianos
             */
            game: string;
            /**
             * @example [
             *       "open",
             *       "easy",
             *       "easy"
             *     ]
             */
            seats: ("open" | "random" | "easy" | "medium" | "hard" | "level1" | "level2" | "level3" | "level4" | "level5" | "level6" | "level7" | "level8")[];
            /** @example Ada */
            name?: string | null;
            options?: {
                [key: string]: unknown;
            } | null;
            settings?: components["schemas"]["SettingsBody"] | null;
            token?: string | null;
            passphrase?: string | null;
            /** @default true */
            sit: boolean;
        };
        Created: {
            seat: number | null;
            token: string;
            id: string;
            invite_url: string;
            code: string;
        };
        Document: {
            id: string;
            code: string;
            game: string;
            rules: number;
            options: {
                [key: string]: unknown;
            };
            settings: components["schemas"]["Settings"];
            /** @enum {string} */
            status: "waiting" | "playing" | "over";
            seat: number | null;
            host: boolean;
            host_seat: number | null;
            host_away: boolean;
            seats: components["schemas"]["SeatShown"][];
            names: string[];
            former: components["schemas"]["Former"][];
            may_stand_in: number[];
            may_remove: number[];
            may_give_back: number[];
            paused: components["schemas"]["Paused"] | null;
            ended: components["schemas"]["Ending"] | null;
            outcome: components["schemas"]["Outcome"] | null;
            returns: number[];
            chat: components["schemas"]["ChatLine"][];
            notices: components["schemas"]["Notice"][];
            score: number[];
            games: number;
            even_level: string | null;
            next: string | null;
            tournament: string | null;
            place: components["schemas"]["RoundPlace"] | null;
            practice: components["schemas"]["PracticeStart"] | null;
            chose_at: number;
            may: ("join" | "arrange" | "adjust" | "start" | "pause" | "resume" | "rename" | "leave" | "reclaim" | "resign" | "chat" | "taunt" | "hint" | "rematch")[];
            version: number;
            invite_url: string;
            actors: number[];
            timed: number[];
            deadline: number | null;
            deserted: boolean;
            prompt: components["schemas"]["Prompt"] | null;
            view: components["schemas"]["GameView"] | null;
            events: components["schemas"]["GameEvent"][];
            events_from: number;
        };
        Done: {
            done: boolean;
        };
        Ending: {
            /** @enum {string} */
            reason: "resigned" | "round_ended";
            seat: number | null;
        };
        Entered: {
            token: string;
        };
        Entry: {
            /** @example Bo */
            name: string;
            token?: string | null;
            /** @default false */
            bot: boolean;
            /**
             * @description Refuse a name that looks like another's.
             * @default false
             */
            unique: boolean;
        };
        Finishes: {
            puzzles: {
                [key: string]: {
                    [key: string]: "solved" | "shown" | "tried";
                };
            };
        };
        Former: {
            seat: number;
            name: string;
            event_count: number;
        };
        Found: {
            id: string;
            /** @default false */
            tournament: boolean;
        };
        Frame: {
            step: number;
            view: components["schemas"]["GameView"];
            actors: number[];
            event_count: number;
            actor: number | null;
            action: string | null;
            chooser: ("chance" | "player" | "bot" | "clock" | "stand_in" | "earlier") | null;
        };
        Game: {
            name: string;
            min_players: number;
            max_players: number;
            default_players: number;
            options: components["schemas"]["GameOption"][];
            presets: {
                [key: string]: {
                    [key: string]: unknown;
                };
            };
            round_minutes: number;
            title: {
                [key: string]: string;
            };
            blurb: {
                [key: string]: string;
            };
            slug: {
                [key: string]: string;
            };
            minutes?: string | null;
            web: string[];
        };
        GameEvent: components["schemas"]["WineEvent"] | components["schemas"]["SumoEvent"] | components["schemas"]["SicilianosEvent"];
        GameOption: {
            name: string;
            kind: string;
            default: unknown;
            assumed: boolean;
            min?: number;
            max?: number;
            presets?: {
                [key: string]: string;
            };
        };
        GameView: components["schemas"]["WineView"] | components["schemas"]["SumoView"] | components["schemas"]["SicilianosView"];
        Games: {
            games: components["schemas"]["Game"][];
            levels: ("random" | "easy" | "medium" | "hard" | "level1" | "level2" | "level3" | "level4" | "level5" | "level6" | "level7" | "level8")[];
            ladder: ("random" | "easy" | "medium" | "hard" | "level1" | "level2" | "level3" | "level4" | "level5" | "level6" | "level7" | "level8")[];
            themes: ("classic" | "family")[];
            languages: string[];
            compiled: boolean;
            reachable: boolean;
            base_url: string;
            addresses: components["schemas"]["Address"][];
            passphrase: boolean;
            contact: string | null;
            limits: {
                [key: string]: number;
            };
        };
        GiveBack: {
            token?: string | null;
            seat: number;
        };
        Habit: {
            key: string;
            params: {
                [key: string]: unknown;
            };
            seat: number;
        };
        Handover: {
            /** @default [] */
            tables: components["schemas"]["Token"][];
            /** @default [] */
            tournaments: components["schemas"]["Token"][];
        };
        /** @description What one player has at a table. */
        Held: {
            handles: string[];
            removed: boolean;
            expected: boolean;
        };
        Hint: {
            mix: components["schemas"]["Suggestion"][];
            reason: components["schemas"]["Reason"];
            choices: components["schemas"]["Choice"][];
            insights: components["schemas"]["Insight"][];
            prompt: string;
        };
        Holder: {
            seat: number;
            from: number;
            name: string;
            level: string | null;
        };
        /** @description A table of shares from 0 to 1. Its note says what kind of chance they are. */
        Insight: {
            title: components["schemas"]["Reason"];
            note: components["schemas"]["Reason"];
            columns: components["schemas"]["Reason"][];
            rows: components["schemas"]["InsightRow"][];
        };
        InsightRow: {
            label: components["schemas"]["Reason"];
            cells: number[];
        };
        Join: {
            /** @example Bo */
            name: string;
            token?: string | null;
            /** @default false */
            bot: boolean;
        };
        Joined: {
            seat: number | null;
            token: string;
        };
        Judged: {
            step: number;
            phase: string;
            played: string;
            cost: number;
            habit: string | null;
            choices: components["schemas"]["Worth"][];
        };
        Judgement: {
            mix: components["schemas"]["Suggestion"][];
            reason: components["schemas"]["Reason"];
            choices: components["schemas"]["Choice"][];
            step: number;
            seat: number;
            phase: string;
            /** @enum {string} */
            chooser: "chance" | "player" | "bot" | "clock" | "stand_in" | "earlier";
            name: string | null;
            played: string;
            better: string;
            cost: number;
            mistake: boolean;
            declined_win: boolean;
            allows: components["schemas"]["Reason"] | null;
            habit: string | null;
            effort: number | null;
        };
        Ladder: {
            beaten: number[];
            next: number;
        };
        Leave: {
            tokens?: string[] | null;
            handles?: string[] | null;
            /** @default false */
            keep_hosting: boolean;
        };
        Link: {
            token: string;
            url: string;
            qr: string;
        };
        ListedPuzzle: {
            id: string;
            grade: number;
        };
        ListedTable: {
            game: string;
            /** @enum {string} */
            status: "waiting" | "playing" | "over";
            code: string;
            theme: string;
            names: string[];
            seats: number[];
            share: number | null;
            winners: number[];
            levels: string[];
            number: number;
            paused: boolean;
            practice: boolean;
            tournament: string | null;
            uncounted: ("practice" | "people" | "lent" | "hints" | "stand_in" | "hurried" | "house_rules") | null;
            id: string;
            your_turn: boolean;
            began_at: number;
            changed_at: number;
        };
        ListedTournament: {
            id: string;
            name: string;
            /** @enum {string} */
            status: "waiting" | "playing" | "over";
            organiser: boolean;
        };
        Mistake: {
            step: number;
            phase: string;
            played: string;
            cost: number;
            habit: string | null;
            choices: components["schemas"]["Choice"][];
            table: string;
            game: string;
            theme: string;
            seat: number;
        };
        NamedHabit: {
            game: string;
            key: string;
            times: number;
            games: number;
        };
        NewLink: {
            token?: string | null;
        };
        NewPlayer: {
            /** @description The token of a player's private link. */
            link?: string | null;
        };
        NewTournament: {
            /**
             * @example wine
             * @example sumo
             * @example sicilianos
             */
            game: string;
            /** @example Friday club */
            name: string;
            rounds: number;
            /** @example 2 */
            table_size: number;
            minutes?: number | null;
            /** @default 1 */
            bye_points: number;
            options?: {
                [key: string]: unknown;
            } | null;
            settings?: components["schemas"]["CommonSettings"] | null;
            token?: string | null;
            passphrase?: string | null;
        };
        News: {
            version: string;
            /** @enum {string} */
            status: "waiting" | "playing" | "over";
            round: number;
            rounds: number;
            state: ("waiting" | "playing" | "done" | "bye" | "late" | "over" | "left" | "removed") | null;
            playing_at: string | null;
        };
        NextRound: {
            round: number;
        };
        Notice: {
            id: number;
            kind: string;
            seat: number;
            name: string;
            event_count: number;
        };
        Noticed: {
            games: number;
            habits: components["schemas"]["Habit"][];
        };
        /** @description Who won a finished game, and why. */
        Outcome: {
            shares: number[];
            winners: number[];
            /** @enum {string} */
            reason: "played" | "resigned" | "round_ended";
            resigned: number[];
            removed: number[];
            forfeited: number[];
            corrected: boolean;
            as_played: boolean;
            why: components["schemas"]["Reason"][];
            details: {
                [key: string]: unknown;
            } | null;
        };
        Overview: {
            known: boolean;
            open: components["schemas"]["ListedTable"][];
            latest: components["schemas"]["ListedTable"] | null;
            tournaments: components["schemas"]["ListedTournament"][];
            ladders: {
                [key: string]: components["schemas"]["Ladder"];
            };
            daily: components["schemas"]["PuzzleName"] | null;
            puzzles: {
                [key: string]: {
                    [key: string]: "solved" | "shown" | "tried";
                };
            };
            mistakes: components["schemas"]["Mistake"][];
            habits: components["schemas"]["NamedHabit"][];
            devices: number;
        };
        Page: {
            tables: components["schemas"]["ListedTable"][];
            next: string | null;
        };
        Paused: {
            seat: number | null;
            name: string | null;
        };
        Place: {
            rank: number | null;
            player: number;
            name: string;
            games: number;
            wins: number;
            byes: number;
            points: number;
            opposition: number;
            out: ("left" | "removed") | null;
        };
        PlayerToken: {
            token: string;
        };
        Point: {
            step: number;
            shares: number[];
        };
        Position: {
            /**
             * @example wine
             * @example sumo
             * @example sicilianos
             */
            game: string;
            options?: {
                [key: string]: unknown;
            } | null;
            /** @default [] */
            actions: [
                number,
                string
            ][];
            seat?: number | null;
            /** @default 0 */
            since: number;
            /**
             * @default classic
             * @enum {string}
             */
            theme: "classic" | "family";
        };
        PositionSeen: {
            options: {
                [key: string]: unknown;
            };
            events: components["schemas"]["GameEvent"][];
            events_from: number;
            returns: number[];
            view: components["schemas"]["GameView"];
            actors: number[];
            actions: string[];
        };
        Practice: {
            from: number;
            seat: number;
            fresh: boolean;
        };
        /** @description Where a practice table took over from a finished game. */
        PracticeStart: {
            step: number;
            event_count: number;
            seat: number;
            fresh: boolean;
            tried?: string | null;
        };
        Practise: {
            /** @description A finished table's id. */
            table?: string | null;
            /** @description A record's file, in base64. */
            record?: string | null;
            step: number;
            seat: number;
            /** @default false */
            fresh: boolean;
            /** @description By default each bot's own, or medium. */
            level?: ("random" | "easy" | "medium" | "hard" | "level1" | "level2" | "level3" | "level4" | "level5" | "level6" | "level7" | "level8") | null;
            /** @example Ada */
            name: string;
            settings?: components["schemas"]["CommonSettings"] | null;
            token?: string | null;
            passphrase?: string | null;
        };
        /** @description Only what any spectator at the table is shown. */
        Progress: {
            events: number;
            actors: number[];
            since: number;
            away: number[];
        };
        Prompt: {
            id: string;
            actions: string[];
        };
        PushKey: {
            key: string;
        };
        PushKeys: {
            p256dh: string;
            auth: string;
        };
        PuzzleName: {
            game: string;
            id: string;
        };
        PuzzleSeen: {
            options: {
                [key: string]: unknown;
            };
            events: components["schemas"]["GameEvent"][];
            events_from: number;
            returns: number[];
            view: components["schemas"]["GameView"];
            actors: number[];
            actions: string[];
            seat: number;
            goal: components["schemas"]["Reason"];
            reasons: components["schemas"]["Reason"][];
            answers: string[];
        };
        Puzzles: {
            games: {
                [key: string]: components["schemas"]["ListedPuzzle"][];
            };
        };
        Rearrange: {
            options?: {
                [key: string]: unknown;
            } | null;
            seats?: (("open" | "random" | "easy" | "medium" | "hard" | "level1" | "level2" | "level3" | "level4" | "level5" | "level6" | "level7" | "level8") | number)[] | null;
            settings?: components["schemas"]["SettingsBody"] | null;
        };
        /** @description Why a play is good, as a catalogue's key and its values, so that any theme can word it. */
        Reason: {
            key: string;
            params: {
                [key: string]: unknown;
            };
        };
        Record: {
            format: number;
            game: string;
            rules: number;
            options: {
                [key: string]: unknown;
            };
            names: string[];
            actions: (number | string)[][];
            ended?: {
                [key: string]: unknown;
            };
            rulings?: {
                [key: string]: number[];
            };
            /** @enum {string} */
            theme?: "classic" | "family";
            holders?: components["schemas"]["Holder"][];
            chosen_by?: {
                [key: string]: number[];
            };
            hurried?: number[];
            practice?: components["schemas"]["Practice"];
        };
        Refusal: {
            code: string;
            params: {
                [key: string]: unknown;
            };
            detail: string;
        };
        Rematch: {
            /** @default true */
            start: boolean;
            level?: ("random" | "easy" | "medium" | "hard" | "level1" | "level2" | "level3" | "level4" | "level5" | "level6" | "level7" | "level8") | null;
        };
        Remove: {
            seat: number;
        };
        Rename: {
            /** @example Bo */
            name: string;
        };
        Replay: {
            options: {
                [key: string]: unknown;
            };
            events: components["schemas"]["GameEvent"][];
            events_from: number;
            returns: number[];
            game: string;
            names: string[] | null;
            holders: components["schemas"]["Holder"][];
            practice: components["schemas"]["Practice"] | null;
            theme: ("classic" | "family") | null;
            ended: {
                [key: string]: unknown;
            } | null;
            outcome: components["schemas"]["Outcome"] | null;
            steps: number;
            frames: components["schemas"]["Frame"][];
        };
        Review: {
            seat: number | null;
            chances: components["schemas"]["Point"][];
            mistakes: components["schemas"]["Judgement"][];
            judgements: components["schemas"]["Judgement"][];
            habits: components["schemas"]["Habit"][];
            decisions: number;
            judged: number;
        };
        ReviewPart: {
            part: number;
            parts: number;
            decisions: number;
            chances: components["schemas"]["Point"][];
            judgements: components["schemas"]["Judgement"][];
            habits: components["schemas"]["Habit"][];
        };
        /** @description Where a tournament's table stands in its round. */
        RoundPlace: {
            round: number;
            table: number;
            ends_at?: number | null;
            paused_at?: number | null;
        };
        RoundShown: {
            tables: components["schemas"]["TableShown"][];
            byes: number[];
        };
        SeatReviewed: {
            seat: number;
            mistakes: components["schemas"]["Judged"][];
        };
        SeatShown: {
            name: string | null;
            /** @enum {string} */
            kind: "open" | "person" | "bot";
            level: string | null;
            away: boolean;
            left: boolean;
            stand_in: string | null;
            resigned: boolean;
            program: boolean;
            hurried: boolean;
            taken_out: boolean;
        };
        Settings: {
            /** @default classic */
            theme: string;
            clock?: number | null;
            /** @default true */
            hints: boolean;
            /** @default true */
            chat: boolean;
            first?: number | null;
            /** @default 0 */
            pace: number;
            /** @default false */
            shared: boolean;
            /** @default false */
            locked: boolean;
        };
        SettingsBody: {
            /**
             * @default classic
             * @enum {string}
             */
            theme: "classic" | "family";
            clock?: number | null;
            /** @default true */
            hints: boolean;
            /** @default true */
            chat: boolean;
            /** @default 0 */
            pace: number;
            /** @default false */
            locked: boolean;
            first?: number | null;
            /** @default false */
            shared: boolean;
        };
        StandIn: {
            seat: number;
            level?: ("random" | "easy" | "medium" | "hard" | "level1" | "level2" | "level3" | "level4" | "level5" | "level6" | "level7" | "level8") | null;
        };
        Start: {
            /** @default false */
            shuffle: boolean;
        };
        StepReview: {
            mix: components["schemas"]["Suggestion"][];
            reason: components["schemas"]["Reason"];
            choices: components["schemas"]["Choice"][];
            step: number;
            seat: number;
            phase: string;
            /** @enum {string} */
            chooser: "chance" | "player" | "bot" | "clock" | "stand_in" | "earlier";
            name: string | null;
            played: string;
            better: string;
            cost: number;
            mistake: boolean;
            declined_win: boolean;
            allows: components["schemas"]["Reason"] | null;
            habit: string | null;
            effort: number | null;
            insights: components["schemas"]["Insight"][];
            tried: components["schemas"]["Trial"] | null;
        };
        /** @description A player's strength after one game, as a level, with the ends of its 80% interval. */
        StrengthAt: {
            at: number;
            level: number;
            low: number;
            high: number;
        };
        Subscribe: {
            endpoint: string;
            keys: components["schemas"]["PushKeys"];
            /**
             * @default classic
             * @enum {string}
             */
            theme: "classic" | "family";
        };
        Suggestion: {
            action: string;
            probability: number;
        };
        TableShown: {
            id: string;
            number: number;
            /** @enum {string} */
            status: "waiting" | "playing" | "over";
            players: number[];
            names: string[];
            shares: number[] | null;
            corrected: boolean;
            forfeited: number[];
            progress: components["schemas"]["Progress"] | null;
        };
        Taken: {
            tables: boolean[];
            tournaments: boolean[];
        };
        Together: {
            tokens?: string[] | null;
            handles?: string[] | null;
        };
        Token: {
            id: string;
            token: string;
        };
        TournamentCreated: {
            token: string;
            id: string;
            code: string;
            invite_url: string;
        };
        TournamentDocument: {
            tables: components["schemas"]["TableShown"][];
            byes: number[];
            id: string;
            code: string;
            name: string;
            game: string;
            options: {
                [key: string]: unknown;
            };
            settings: components["schemas"]["Settings"];
            table_size: number;
            version: string;
            /** @enum {string} */
            status: "waiting" | "playing" | "over";
            round: number;
            rounds: number;
            minutes: number | null;
            bye_points: number;
            paused: boolean;
            standings: components["schemas"]["Place"][];
            invite_url: string;
            organiser: boolean;
            player: number | null;
            state: ("waiting" | "playing" | "done" | "bye" | "late" | "over" | "left" | "removed") | null;
            table: string | null;
            seconds_left: number | null;
            now: number;
        };
        /** @description Another action, beside the one that was played. */
        Trial: {
            action: string;
            value: number;
            played_value: number;
            best: boolean;
            /** @enum {string} */
            verdict: "better" | "same" | "worse";
        };
        Worth: {
            action: string;
            value: number;
            best: boolean;
        };
        WineDrinker: {
            poisoned: number;
            safe: number;
            out: boolean;
            seen: boolean;
        };
        WineResult: {
            /** @enum {string} */
            reason: "safe" | "last";
            winners: number[];
        };
        WineView: {
            /** @enum {string} */
            phase: "first" | "serve" | "decide" | "pass" | "forced" | "over";
            round: number;
            poison_limit: number;
            safe_limit: number;
            seats: components["schemas"]["WineDrinker"][];
            sommelier: number | null;
            holder: number | null;
            path: number[];
            goblet: ("poisoned" | "safe") | null;
            actors: number[];
            result: components["schemas"]["WineResult"] | null;
        };
        WineDrank: {
            /** @constant */
            type: "drank";
            seat: number;
            /** @enum {string} */
            goblet: "poisoned" | "safe";
            forced: boolean;
            poisoned: number;
            safe: number;
        };
        WineEnded: {
            /** @enum {string} */
            reason: "safe" | "last";
            winners: number[];
            /** @constant */
            type: "ended";
        };
        WineOut: {
            /** @constant */
            type: "out";
            seat: number;
        };
        WinePassed: {
            /** @constant */
            type: "passed";
            seat: number;
            to: number;
            forced: boolean;
        };
        WinePeeked: {
            /** @constant */
            type: "peeked";
            seat: number;
            goblet: ("poisoned" | "safe") | null;
        };
        WineRevealed: {
            /** @constant */
            type: "revealed";
            actions: [
                number,
                string
            ][];
        };
        WineRound: {
            /** @constant */
            type: "round";
            round: number;
            seat: number;
        };
        WineServed: {
            /** @constant */
            type: "served";
            seat: number;
            to: number;
            goblet: ("poisoned" | "safe") | null;
        };
        WineEvent: components["schemas"]["WineRound"] | components["schemas"]["WineServed"] | components["schemas"]["WinePeeked"] | components["schemas"]["WinePassed"] | components["schemas"]["WineDrank"] | components["schemas"]["WineOut"] | components["schemas"]["WineEnded"] | components["schemas"]["WineRevealed"];
        SumoBattleView: {
            from: string;
            to: string;
            has_bid: boolean[];
            bid: number | null;
        };
        SumoBoardView: {
            shape: string;
            columns: number;
            rows: number;
            centre: string | null;
            spaces: string[];
        };
        SumoResult: {
            /** @enum {string} */
            reason: "locked" | "knockouts" | "turn_limit";
            winners: number[];
        };
        SumoView: {
            /** @enum {string} */
            phase: "step" | "battle" | "over";
            board: components["schemas"]["SumoBoardView"];
            coins: string[][];
            locked: string[][];
            knocked_out: number[];
            stones: number[];
            mover: number;
            turn: number;
            step: number;
            max_stones: number;
            turn_limit: number;
            moved: string[];
            coins_moved: number;
            barred: string | null;
            battle: components["schemas"]["SumoBattleView"] | null;
            actors: number[];
            result: components["schemas"]["SumoResult"] | null;
        };
        SumoBattle: {
            /** @constant */
            type: "battle";
            bids: number[];
            winner: number | null;
        };
        SumoBid: {
            /** @constant */
            type: "bid";
            seat: number;
            stones: number | null;
        };
        SumoEnded: {
            /** @enum {string} */
            reason: "locked" | "knockouts" | "turn_limit";
            winners: number[];
            /** @constant */
            type: "ended";
        };
        SumoHeld: {
            /** @constant */
            type: "held";
            seat: number;
            space: string;
            /** @enum {string} */
            reason: "spent" | "blocked" | "locked" | "edge";
        };
        SumoLocked: {
            /** @constant */
            type: "locked";
            seat: number;
            space: string;
        };
        SumoPassed: {
            /** @constant */
            type: "passed";
            seat: number;
        };
        SumoPushed: {
            /** @constant */
            type: "pushed";
            seat: number;
            from: string;
            to: string | null;
            path: string[];
            direction: number[];
            /** @enum {string} */
            stop: "spent" | "blocked" | "locked" | "edge";
        };
        SumoRevealed: {
            /** @constant */
            type: "revealed";
            actions: [
                number,
                string
            ][];
        };
        SumoStepped: {
            /** @enum {string} */
            type: "moved" | "attacked" | "followed";
            seat: number;
            from: string;
            to: string;
        };
        SumoStones: {
            /** @constant */
            type: "stones";
            seat: number;
            /** @enum {string} */
            reason: "centre" | "turn";
            earned: number;
            gained: number;
            total: number;
        };
        SumoTurn: {
            /** @constant */
            type: "turn";
            seat: number;
            turn: number;
        };
        SumoEvent: components["schemas"]["SumoStepped"] | components["schemas"]["SumoPassed"] | components["schemas"]["SumoBid"] | components["schemas"]["SumoBattle"] | components["schemas"]["SumoHeld"] | components["schemas"]["SumoPushed"] | components["schemas"]["SumoLocked"] | components["schemas"]["SumoStones"] | components["schemas"]["SumoTurn"] | components["schemas"]["SumoEnded"] | components["schemas"]["SumoRevealed"];
        SicilianosBusiness: {
            colour: string;
            kind: string | null;
        };
        SicilianosDeck: {
            size: number;
            businesses: number;
        };
        SicilianosFamilyView: {
            seat: number;
            colour: string;
            stake: number | null;
            cards: components["schemas"]["SicilianosWarCard"][];
            influence: number;
            passed: boolean;
            ally: number | null;
            supports: number | null;
        };
        SicilianosOpening: {
            colour: string;
            kinds: string[] | null;
        };
        SicilianosResult: {
            /** @enum {string} */
            reason: "godfather" | "payday" | "turn_limit";
            winners: number[];
            colour?: string;
            scores?: components["schemas"]["SicilianosScore"][];
        };
        SicilianosRoll: {
            face: string;
            colours: string[];
        };
        SicilianosScore: {
            seat: number;
            clean: number;
            dirty: number;
            variety: number;
            majorities: string[];
            bonus: number;
            total: number;
        };
        SicilianosSearch: {
            colour: string;
            cards: number[] | null;
        };
        SicilianosSeatView: {
            backs: {
                [key: string]: number;
            };
            hand: {
                [key: string]: number[];
            } | null;
            dirty: number[];
            clean: number;
            businesses: components["schemas"]["SicilianosBusiness"][];
        };
        SicilianosTheft: {
            colour: string;
            victim: number;
        };
        SicilianosWarCard: {
            value: number | null;
            /** @enum {string} */
            status: "down" | "undecided" | "counting" | "bombed" | "exploded" | "defected" | "void";
        };
        SicilianosWarView: {
            starter: number;
            round: number;
            families: components["schemas"]["SicilianosFamilyView"][];
            stayed_out: number[];
            shut_out: number[];
            winner: number | null;
        };
        SicilianosView: {
            /** @enum {string} */
            phase: "first" | "stack" | "deal" | "turn" | "dice" | "pick" | "one" | "take" | "steal" | "stolen" | "join" | "stake" | "special" | "add" | "choose" | "open" | "over";
            player: number | null;
            turn: number;
            hand_limit: number;
            turn_limit: number;
            dice: components["schemas"]["SicilianosRoll"] | null;
            decks: {
                [key: string]: components["schemas"]["SicilianosDeck"];
            };
            seats: components["schemas"]["SicilianosSeatView"][];
            search: components["schemas"]["SicilianosSearch"] | null;
            theft: components["schemas"]["SicilianosTheft"] | null;
            opening: components["schemas"]["SicilianosOpening"] | null;
            war: components["schemas"]["SicilianosWarView"] | null;
            actors: number[];
            result: components["schemas"]["SicilianosResult"] | null;
        };
        SicilianosBombed: {
            /** @constant */
            type: "bombed";
            seat: number;
            colour: string;
            victim: number;
            value: number;
            bodyguard: boolean;
        };
        SicilianosBuried: {
            /** @constant */
            type: "buried";
            cards: components["schemas"]["SicilianosCard"][];
        };
        SicilianosCancelled: {
            /** @constant */
            type: "cancelled";
            seats: number[];
            influence: number;
        };
        SicilianosCard: {
            colour: string;
            value: number;
        };
        SicilianosChose: {
            /** @constant */
            type: "chose";
            seat: number;
            /** @enum {string} */
            prize: "money" | "business";
        };
        SicilianosDefected: {
            /** @constant */
            type: "defected";
            seat: number;
            colour: string;
            to: number;
        };
        SicilianosDice: {
            /** @constant */
            type: "dice";
            seat: number;
            face: string;
            colours: string[];
        };
        SicilianosDid: {
            /** @enum {string} */
            type: "first" | "rolled" | "stayed_out" | "shut_out" | "stopped";
            seat: number;
        };
        SicilianosEnded: {
            /** @enum {string} */
            reason: "godfather" | "payday" | "turn_limit";
            winners: number[];
            colour?: string;
            scores?: components["schemas"]["SicilianosScore"][];
            /** @constant */
            type: "ended";
        };
        SicilianosFlipped: {
            /** @constant */
            type: "flipped";
            round: number;
            cards: components["schemas"]["SicilianosFlippedCard"][];
        };
        SicilianosFlippedCard: {
            seat: number;
            colour: string;
            value: number;
        };
        SicilianosGot: {
            /** @enum {string} */
            type: "drew" | "took";
            seat: number;
            colour: string;
            value: number | null;
        };
        SicilianosInfluence: {
            seat: number;
            influence: number;
        };
        SicilianosKept: {
            /** @constant */
            type: "kept";
            seat: number;
            colour: string;
            value: number;
            forced: boolean;
        };
        SicilianosLaundered: {
            /** @constant */
            type: "laundered";
            seat: number;
            amount: number;
            clean: number;
        };
        SicilianosNothing: {
            /** @constant */
            type: "nothing";
            seat: number;
            colours: string[];
            /** @enum {string} */
            reason: "empty" | "nobody";
        };
        SicilianosOffered: {
            /** @constant */
            type: "offered";
            seat: number;
            colour: string;
            kinds: string[] | null;
        };
        SicilianosOpened: {
            /** @constant */
            type: "opened";
            seat: number;
            colour: string;
            kind: string | null;
        };
        SicilianosPlayed: {
            /** @constant */
            type: "played";
            seat: number;
            colour: string;
            /** @enum {string} */
            role: "start" | "join" | "add";
            value: number | null;
        };
        SicilianosRevealed: {
            /** @constant */
            type: "revealed";
            actions: [
                number,
                string
            ][];
        };
        SicilianosRobbing: {
            /** @constant */
            type: "robbing";
            seat: number;
            colour: string;
            victim: number;
        };
        SicilianosSearched: {
            /** @constant */
            type: "searched";
            seat: number;
            colour: string;
            cards: number[] | null;
        };
        SicilianosSettled: {
            /** @constant */
            type: "settled";
            winner: number | null;
            ally: number | null;
            colour: string | null;
            influence: components["schemas"]["SicilianosInfluence"][];
        };
        SicilianosSoldOut: {
            /** @constant */
            type: "sold_out";
            seat: number;
            colour: string;
        };
        SicilianosStacked: {
            /** @constant */
            type: "stacked";
            colour: string;
        };
        SicilianosStake: {
            /** @enum {string} */
            type: "staked" | "lost";
            seat: number;
            note: number;
        };
        SicilianosStole: {
            /** @constant */
            type: "stole";
            seat: number;
            colour: string;
            victim: number;
            value: number | null;
        };
        SicilianosTurn: {
            /** @constant */
            type: "turn";
            seat: number;
            turn: number;
            forced: boolean;
        };
        SicilianosEvent: components["schemas"]["SicilianosDid"] | components["schemas"]["SicilianosStacked"] | components["schemas"]["SicilianosTurn"] | components["schemas"]["SicilianosDice"] | components["schemas"]["SicilianosGot"] | components["schemas"]["SicilianosNothing"] | components["schemas"]["SicilianosSearched"] | components["schemas"]["SicilianosRobbing"] | components["schemas"]["SicilianosStole"] | components["schemas"]["SicilianosPlayed"] | components["schemas"]["SicilianosStake"] | components["schemas"]["SicilianosFlipped"] | components["schemas"]["SicilianosKept"] | components["schemas"]["SicilianosBombed"] | components["schemas"]["SicilianosDefected"] | components["schemas"]["SicilianosCancelled"] | components["schemas"]["SicilianosSettled"] | components["schemas"]["SicilianosBuried"] | components["schemas"]["SicilianosChose"] | components["schemas"]["SicilianosLaundered"] | components["schemas"]["SicilianosSoldOut"] | components["schemas"]["SicilianosOffered"] | components["schemas"]["SicilianosOpened"] | components["schemas"]["SicilianosEnded"] | components["schemas"]["SicilianosRevealed"];
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type Act = components['schemas']['Act'];
export type Address = components['schemas']['Address'];
export type Adjustment = components['schemas']['Adjustment'];
export type Amendment = components['schemas']['Amendment'];
export type Caveats = components['schemas']['Caveats'];
export type Charts = components['schemas']['Charts'];
export type Chat = components['schemas']['Chat'];
export type ChatLine = components['schemas']['ChatLine'];
export type Choice = components['schemas']['Choice'];
export type CommonSettings = components['schemas']['CommonSettings'];
export type Correction = components['schemas']['Correction'];
export type Create = components['schemas']['Create'];
export type Created = components['schemas']['Created'];
export type Document = components['schemas']['Document'];
export type Done = components['schemas']['Done'];
export type Ending = components['schemas']['Ending'];
export type Entered = components['schemas']['Entered'];
export type Entry = components['schemas']['Entry'];
export type Finishes = components['schemas']['Finishes'];
export type Former = components['schemas']['Former'];
export type Found = components['schemas']['Found'];
export type Frame = components['schemas']['Frame'];
export type Game = components['schemas']['Game'];
export type GameEvent = components['schemas']['GameEvent'];
export type GameOption = components['schemas']['GameOption'];
export type GameView = components['schemas']['GameView'];
export type Games = components['schemas']['Games'];
export type GiveBack = components['schemas']['GiveBack'];
export type Habit = components['schemas']['Habit'];
export type Handover = components['schemas']['Handover'];
export type Held = components['schemas']['Held'];
export type Hint = components['schemas']['Hint'];
export type Holder = components['schemas']['Holder'];
export type Insight = components['schemas']['Insight'];
export type InsightRow = components['schemas']['InsightRow'];
export type Join = components['schemas']['Join'];
export type Joined = components['schemas']['Joined'];
export type Judged = components['schemas']['Judged'];
export type Judgement = components['schemas']['Judgement'];
export type Ladder = components['schemas']['Ladder'];
export type Leave = components['schemas']['Leave'];
export type Link = components['schemas']['Link'];
export type ListedPuzzle = components['schemas']['ListedPuzzle'];
export type ListedTable = components['schemas']['ListedTable'];
export type ListedTournament = components['schemas']['ListedTournament'];
export type Mistake = components['schemas']['Mistake'];
export type NamedHabit = components['schemas']['NamedHabit'];
export type NewLink = components['schemas']['NewLink'];
export type NewPlayer = components['schemas']['NewPlayer'];
export type NewTournament = components['schemas']['NewTournament'];
export type News = components['schemas']['News'];
export type NextRound = components['schemas']['NextRound'];
export type Notice = components['schemas']['Notice'];
export type Noticed = components['schemas']['Noticed'];
export type Outcome = components['schemas']['Outcome'];
export type Overview = components['schemas']['Overview'];
export type Page = components['schemas']['Page'];
export type Paused = components['schemas']['Paused'];
export type Place = components['schemas']['Place'];
export type PlayerToken = components['schemas']['PlayerToken'];
export type Point = components['schemas']['Point'];
export type Position = components['schemas']['Position'];
export type PositionSeen = components['schemas']['PositionSeen'];
export type Practice = components['schemas']['Practice'];
export type PracticeStart = components['schemas']['PracticeStart'];
export type Practise = components['schemas']['Practise'];
export type Progress = components['schemas']['Progress'];
export type Prompt = components['schemas']['Prompt'];
export type PushKey = components['schemas']['PushKey'];
export type PushKeys = components['schemas']['PushKeys'];
export type PuzzleName = components['schemas']['PuzzleName'];
export type PuzzleSeen = components['schemas']['PuzzleSeen'];
export type Puzzles = components['schemas']['Puzzles'];
export type Rearrange = components['schemas']['Rearrange'];
export type Reason = components['schemas']['Reason'];
export type Record = components['schemas']['Record'];
export type Refusal = components['schemas']['Refusal'];
export type Rematch = components['schemas']['Rematch'];
export type Remove = components['schemas']['Remove'];
export type Rename = components['schemas']['Rename'];
export type Replay = components['schemas']['Replay'];
export type Review = components['schemas']['Review'];
export type ReviewPart = components['schemas']['ReviewPart'];
export type RoundPlace = components['schemas']['RoundPlace'];
export type RoundShown = components['schemas']['RoundShown'];
export type SeatReviewed = components['schemas']['SeatReviewed'];
export type SeatShown = components['schemas']['SeatShown'];
export type Settings = components['schemas']['Settings'];
export type SettingsBody = components['schemas']['SettingsBody'];
export type StandIn = components['schemas']['StandIn'];
export type Start = components['schemas']['Start'];
export type StepReview = components['schemas']['StepReview'];
export type StrengthAt = components['schemas']['StrengthAt'];
export type Subscribe = components['schemas']['Subscribe'];
export type Suggestion = components['schemas']['Suggestion'];
export type TableShown = components['schemas']['TableShown'];
export type Taken = components['schemas']['Taken'];
export type Together = components['schemas']['Together'];
export type Token = components['schemas']['Token'];
export type TournamentCreated = components['schemas']['TournamentCreated'];
export type TournamentDocument = components['schemas']['TournamentDocument'];
export type Trial = components['schemas']['Trial'];
export type Worth = components['schemas']['Worth'];
export type WineDrinker = components['schemas']['WineDrinker'];
export type WineResult = components['schemas']['WineResult'];
export type WineView = components['schemas']['WineView'];
export type WineDrank = components['schemas']['WineDrank'];
export type WineEnded = components['schemas']['WineEnded'];
export type WineOut = components['schemas']['WineOut'];
export type WinePassed = components['schemas']['WinePassed'];
export type WinePeeked = components['schemas']['WinePeeked'];
export type WineRevealed = components['schemas']['WineRevealed'];
export type WineRound = components['schemas']['WineRound'];
export type WineServed = components['schemas']['WineServed'];
export type WineEvent = components['schemas']['WineEvent'];
export type SumoBattleView = components['schemas']['SumoBattleView'];
export type SumoBoardView = components['schemas']['SumoBoardView'];
export type SumoResult = components['schemas']['SumoResult'];
export type SumoView = components['schemas']['SumoView'];
export type SumoBattle = components['schemas']['SumoBattle'];
export type SumoBid = components['schemas']['SumoBid'];
export type SumoEnded = components['schemas']['SumoEnded'];
export type SumoHeld = components['schemas']['SumoHeld'];
export type SumoLocked = components['schemas']['SumoLocked'];
export type SumoPassed = components['schemas']['SumoPassed'];
export type SumoPushed = components['schemas']['SumoPushed'];
export type SumoRevealed = components['schemas']['SumoRevealed'];
export type SumoStepped = components['schemas']['SumoStepped'];
export type SumoStones = components['schemas']['SumoStones'];
export type SumoTurn = components['schemas']['SumoTurn'];
export type SumoEvent = components['schemas']['SumoEvent'];
export type SicilianosBusiness = components['schemas']['SicilianosBusiness'];
export type SicilianosDeck = components['schemas']['SicilianosDeck'];
export type SicilianosFamilyView = components['schemas']['SicilianosFamilyView'];
export type SicilianosOpening = components['schemas']['SicilianosOpening'];
export type SicilianosResult = components['schemas']['SicilianosResult'];
export type SicilianosRoll = components['schemas']['SicilianosRoll'];
export type SicilianosScore = components['schemas']['SicilianosScore'];
export type SicilianosSearch = components['schemas']['SicilianosSearch'];
export type SicilianosSeatView = components['schemas']['SicilianosSeatView'];
export type SicilianosTheft = components['schemas']['SicilianosTheft'];
export type SicilianosWarCard = components['schemas']['SicilianosWarCard'];
export type SicilianosWarView = components['schemas']['SicilianosWarView'];
export type SicilianosView = components['schemas']['SicilianosView'];
export type SicilianosBombed = components['schemas']['SicilianosBombed'];
export type SicilianosBuried = components['schemas']['SicilianosBuried'];
export type SicilianosCancelled = components['schemas']['SicilianosCancelled'];
export type SicilianosCard = components['schemas']['SicilianosCard'];
export type SicilianosChose = components['schemas']['SicilianosChose'];
export type SicilianosDefected = components['schemas']['SicilianosDefected'];
export type SicilianosDice = components['schemas']['SicilianosDice'];
export type SicilianosDid = components['schemas']['SicilianosDid'];
export type SicilianosEnded = components['schemas']['SicilianosEnded'];
export type SicilianosFlipped = components['schemas']['SicilianosFlipped'];
export type SicilianosFlippedCard = components['schemas']['SicilianosFlippedCard'];
export type SicilianosGot = components['schemas']['SicilianosGot'];
export type SicilianosInfluence = components['schemas']['SicilianosInfluence'];
export type SicilianosKept = components['schemas']['SicilianosKept'];
export type SicilianosLaundered = components['schemas']['SicilianosLaundered'];
export type SicilianosNothing = components['schemas']['SicilianosNothing'];
export type SicilianosOffered = components['schemas']['SicilianosOffered'];
export type SicilianosOpened = components['schemas']['SicilianosOpened'];
export type SicilianosPlayed = components['schemas']['SicilianosPlayed'];
export type SicilianosRevealed = components['schemas']['SicilianosRevealed'];
export type SicilianosRobbing = components['schemas']['SicilianosRobbing'];
export type SicilianosSearched = components['schemas']['SicilianosSearched'];
export type SicilianosSettled = components['schemas']['SicilianosSettled'];
export type SicilianosSoldOut = components['schemas']['SicilianosSoldOut'];
export type SicilianosStacked = components['schemas']['SicilianosStacked'];
export type SicilianosStake = components['schemas']['SicilianosStake'];
export type SicilianosStole = components['schemas']['SicilianosStole'];
export type SicilianosTurn = components['schemas']['SicilianosTurn'];
export type SicilianosEvent = components['schemas']['SicilianosEvent'];
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
