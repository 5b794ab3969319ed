from tavolino.workers.child import work

work()
