## Export and import

data = I tuoi dati
data-transfer = Fai una copia
data-about = Partite, archivio e impostazioni sono salvati solo in questo browser. Esportali in un file per tenerne una copia o per passare a un altro dispositivo.
data-export = Esporta tutto
data-import = Importa un file
data-import-about = L’importazione aggiunge a ciò che c’è già e non sostituisce mai una partita in corso con un’altra. Accetta anche una singola smazzata.
data-set-aside = Alcuni dati salvati qui non si possono leggere. Sono conservati e inclusi in ogni esportazione.
data-working = Un momento…
data-exported = Esportato come { $name }.
data-to-share = Il file è pronto, ma non ancora salvato.
data-share = Salvalo o invialo
data-exported-partly = L’archivio non si può leggere: il file contiene solo le partite in corso e le impostazioni.
data-imported = { $added ->
        [one] 1 partita importata
       *[other] { $added } partite importate
    }. Già presenti: { $known }.
data-unchanged = Non è stato importato nulla.
data-refused = La memoria del browser è piena o disattivata.
file-unreadable = Non è stato possibile aprire il file.
file-too-large = Il file supera i { $megabytes } MB.
file-part-too-large = Una partita del file, o le sue impostazioni, superano { $megabytes } MB.
file-too-deep = Il file ha più di { $depth } livelli annidati.
file-empty = Il file è vuoto.
file-not-text = Il file non è un testo leggibile. Salvalo di nuovo in UTF-8.
file-foreign = Il file non è un’esportazione, una partita salvata o una smazzata.
file-newer = Il file viene da una versione più recente. Aggiorna l’app e riprova.
file-damaged = Il file è danneggiato: { $cause }.
notice-storage-full = La memoria è piena e le ultime modifiche non sono salvate. Lascia aperta questa pagina e libera un po’ di spazio sul dispositivo: si salvano da sole.
notice-no-sheets = In questo momento i segnapunti e le serate non si aprono.
