## Last night's deal. The reader must know the words that a deal is written with: see src/analysis.

analysis = Sinoćnje dijeljenje
analysis-field = Karte, svaki igrač u svom retku
analysis-example =
    Ana: 3d 2d Ad Kc 7c 4c Fs 5s 6b 4b
    Šime: dinari K 7, kupe 3 A 5, …
    Mare: as špadi, duja kupa, …
analysis-how = Kako se piše
analysis-help =
    Upiši karte igrača redom kojim igraju. Zadnjega možeš izostaviti: popunit će se sam. Ili upiši samo svoje karte i pitaj što reći ili čime otvoriti.
    Karte mogu biti riječi, slova ili brojevi: A ili 1; F, J, 8 ili 11; C, Q, 9 ili 12; R, K, 10 ili 13. Boje mogu biti riječi ili d, c, s i b, ispred ili iza karata.
    Možeš dodati retke kao _Djelitelj: Ana_, _Talon: 4d 5c 6s 7b_ i _Igra: tučem 2d 3d 4d 5d_, dokle se sjećaš. Licitacija i zamjena idu prve: _dalje, igram, odbacujem 4d 5c, uzimam Ad 3c_.
analysis-tap = Biraj karte
analysis-whose = Čije karte
analysis-tap-about = Zadnji se igrač popunjava sam. Igru možeš dodati na sljedećem zaslonu.
analysis-go = Analiziraj
analysis-bad-link = U ovoj poveznici nema dijeljenja
analysis-passes = Koliko ih je prije tebe reklo dalje
analysis-so-far = Dosad: { $actions }.
analysis-one-hand = Meštar vidi samo ove karte i pretpostavlja da nitko drugi nema akužu.
analysis-master = Što bi Meštar učinio
analysis-master-about = Meštar vidi samo ono što vidi { $name }.
analysis-taken = punti: { $points }
analysis-signal = Mot
analysis-turn = Na redu je { $name }
analysis-next = Slijedi: { $action }
analysis-first = Na početak
analysis-last = Na kraj
analysis-keep = Spremi: tako je bilo
analysis-drop = Natrag na odigrano
analysis-best = Najbolja igra s otvorenim kartama
analysis-solving = Računam…
analysis-proved = Ovo je točno: odavde nijedna strana ne može bolje. Akuže se ne broje.
analysis-partly-proved = Ovo je procjena: prve poteze igra Znalac, a ostatak je točan.
analysis-estimated = Ovo je procjena: tako bi Znalac odavde igrao na svakom mjestu, po osjećaju.
analysis-values = { $scale ->
    [charged] Broj ispod karte kaže koliko igrač na kraju piše.
    [paid] Broj ispod karte kaže koliko igrač na kraju dobiva ili plaća.
   *[taken] Broj ispod karte kaže koliko ta strana na kraju ima, od 11.
}
analysis-line = Ruku po ruku
analysis-try-it = Probaj ti
analysis-seat = Čije mjesto uzimaš
analysis-play-on = Igraj odavde
analysis-review = Pregledaj igru
analysis-review-about = Zapis staje prije kraja dijeljenja. Ocjenjuju se samo karte koje su doista odigrane.
analysis-edit = Promijeni karte
analysis-read = Ovako je pročitano
analysis-pairs = Parovi: { $first }; { $second }.
analysis-opening = Dijeli { $dealer }, a počinje { $leader }.
analysis-opening-assumed = Ne piše tko dijeli, pa počinje { $leader }.
analysis-played = Odigranih karata: { $count }.
analysis-unread = Nije pročitano ({ $count })
analysis-which-game = Odabrana je igra { $chosen }, a po zapisu bi bila { $named }. Što ste igrali?
analysis-keep-and-review = Tako je bilo: spremi i pregledaj
written-title = Naslov
written-play = Igra
written-discard = odbacujem
written-take = uzimam
deal-too-long = Ovo je predugo za jedno dijeljenje: granica je { $most } znakova.
deal-no-cards = Ne nalazim ničije karte. Upiši svakog igrača u svoj redak, na primjer „Ana: 3d 2d Ac …”.
deal-word = „{ $word }” nije ni karta ni boja, u retku „{ $line }”.
deal-unpaired = U retku „{ $line }” nekoj karti nedostaje boja, ili boji karta.
deal-ambiguous = U retku „{ $line }” jedno slovo može biti i karta i boja. Piši Q za konja ili boje punim imenom.
deal-twice = Jedna je karta upisana dvaput: { $card }. Imaju je i { $first } i { $second }.
deal-missing = { $count ->
    [1] Nedostaje: { $cards }.
   *[other] Nedostaju: { $cards }.
}
deal-count = { $name }: broj karata treba biti { $wanted }, a ne { $found }.
deal-not-in-pack = Ova se igra igra bez jedne od upisanih karata: { $card }.
deal-hands = Ova igra ima { $wanted } igrača, a u tekstu ih je { $found }. Upiši sve, sve osim zadnjega ili samo svoje karte.
deal-no-stock = Redoslijed maca je važan. Dodaj redak „Mac: …” s njegovih 20 karata odozgo ili upiši samo svoje karte.
deal-dealer = U retku „{ $line }” nema nikoga od igrača. Upiši ime onako kako stoji ispred karata.
deal-twice-in-one = Jedna je karta upisana dvaput: { $card }. Obje ima { $name }.
deal-two-openings = „{ $first }” i „{ $second }” ne idu zajedno: počinje igrač iza djelitelja. Jesu li igrači upisani redom kojim igraju?
deal-skipped = Prije retka „{ $line }” { $trick }. ruka nedostaje ili nije cijela. Dopuni je ili ondje zaustavi igru.
deal-impossible = Na redu je { $name }, a ovo nije moguće: { $action }. { $why } Pogledaj redak „{ $line }”.
deal-unseen = Ovo se ne slaže s jedinim poznatim kartama ili traži i karte ostalih: { $action }.
deal-others-turn = Kad su poznate samo tvoje karte, zaustavi igru ondje gdje si ti na redu.
deal-record = Ovo izgleda kao kopirano dijeljenje, ali se ne može pročitati: { $cause }
why-not-held = Taj igrač ne drži { $card }.
why-follow = Traži se boja koju taj igrač ima ({ $suit }).
why-over = Dijeljenje je već gotovo.
why-signal = Motirati smije samo tko otvara, i to ako pravila dopuštaju.
why-bid = To se sada ne može reći.
why-call = Ta se karta ne može zvati.
why-count = Broj karata mora biti { $count }.
why-exchange = Prvo ide zamjena: upiši „{ $word }” i karte.
why-auction = Prvo ide licitacija.
why-card = Ovdje treba karta.
