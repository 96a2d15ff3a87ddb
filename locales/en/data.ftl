## Export and import

data = Your data
data-transfer = Keep a copy
data-about = Your games, history and settings are stored only in this browser. Export them as a file to keep a copy, or to move to another device.
data-export = Export everything
data-import = Import a file
data-import-about = Importing adds to what is here, and never replaces an unfinished game with another. It also takes a single deal.
data-set-aside = Something stored here could not be read. It is kept, and goes into every export.
data-working = One moment…
data-exported = Exported as { $name }.
data-to-share = The file is ready, but not saved yet.
data-share = Save or send it
data-exported-partly = The history could not be read, so the file has only your current games and settings.
data-imported = { $added ->
        [one] 1 game
       *[other] { $added } games
    } imported. Already here: { $known }.
data-unchanged = Nothing was imported.
data-refused = The browser’s storage is full or turned off.
file-unreadable = The file could not be opened.
file-too-large = The file is larger than { $megabytes } MB.
file-part-too-large = One game in the file, or its settings, take more than { $megabytes } MB.
file-too-deep = The file is nested more than { $depth } levels deep.
file-empty = The file is empty.
file-not-text = The file is not text that can be read. Save it again as UTF-8.
file-foreign = The file is not an export, a saved game or a deal.
file-newer = The file comes from a newer version. Update the app and try again.
file-damaged = The file is damaged: { $cause }.
notice-storage-full = Storage is full, so the latest changes are not saved. Keep this page open and free some space on the device: they will be saved at once.
notice-no-sheets = Your score pads and evenings cannot be read just now.
