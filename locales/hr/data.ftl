## Export and import

data = Tvoji podaci
data-transfer = Spremi kopiju
data-about = Partije, povijest i postavke spremljene su samo u ovom pregledniku. Izvezi ih u datoteku da sačuvaš kopiju ili prijeđeš na drugi uređaj.
data-export = Izvezi sve
data-import = Uvezi datoteku
data-import-about = Uvoz dodaje onome što već postoji i nikad ne zamjenjuje nedovršenu partiju drugom. Prihvaća i pojedino dijeljenje.
data-set-aside = Neke ovdje spremljene podatke nije moguće pročitati. Sačuvani su i ulaze u svaki izvoz.
data-working = Trenutak…
data-exported = Izvezeno kao { $name }.
data-to-share = Datoteka je spremna, ali još nije spremljena.
data-share = Spremi je ili pošalji
data-exported-partly = Povijest nije moguće pročitati, pa datoteka sadrži samo trenutačne partije i postavke.
data-imported = Uvezeno partija: { $added }. Već postoji: { $known }.
data-unchanged = Ništa nije uvezeno.
data-refused = Pohrana preglednika puna je ili isključena.
file-unreadable = Datoteku nije bilo moguće otvoriti.
file-too-large = Datoteka je veća od { $megabytes } MB.
file-part-too-large = Jedna partija u datoteci ili njezine postavke zauzimaju više od { $megabytes } MB.
file-too-deep = Datoteka ima više od { $depth } ugniježđene razine.
file-empty = Datoteka je prazna.
file-not-text = Datoteka nije čitljiv tekst. Spremi je ponovno kao UTF-8.
file-foreign = Datoteka nije izvoz, spremljena partija ni dijeljenje.
file-newer = Datoteka potječe iz novije inačice. Ažuriraj aplikaciju i pokušaj ponovno.
file-damaged = Datoteka je oštećena: { $cause }.
notice-storage-full = Pohrana je puna pa zadnje promjene nisu spremljene. Ostavi ovu stranicu otvorenom i oslobodi malo prostora na uređaju: spremit će se same.
notice-no-sheets = Tvoji zapisnici i večeri trenutačno se ne mogu otvoriti.
