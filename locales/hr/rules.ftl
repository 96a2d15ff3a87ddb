## Rules. Each line is a paragraph, and underscores stress a word.

rules = Pravila
rules-cards-heading = Karte, od najjače
rules-order =
    Prvo treba naučiti redoslijed: _trica_ i _duja_ jače su od asa.
    { $game ->
        [calabrasella] Ispod svake karte piše koliko punata vrijedi. Zadnja ruka nosi još 3, pa je u dijeljenju 35 punata.
       *[other] Ispod svake karte piše koliko punata vrijedi. Zadnja ruka nosi još jedan, pa je u dijeljenju 11 punata i dvije bele.
    }
rules-courts =
    { $pack ->
        [french] Među figurama K je kralj, Q dama, a J dečko.
        [sicilian] Figure nose talijanska slova: R je kralj (_re_), C konj (_cavallo_), a F fanat, koji je na Siciliji žena (_donna_).
        [triestine] As nosi broj 1, fanat 11, konj 12 i kralj 13.
       *[neapolitan] Figure nose talijanska slova: R je kralj (_re_), C konj (_cavallo_), a F fanat (_fante_).
    }
rules-tricks-heading = Ruke
rules-tricks =
    Jedan igrač otvara bilo kojom kartom, a ostali dodaju po jednu. Boju moraš poštovati ako je imaš, ali ne moraš nositi.
    Aduta nema. Ruku nosi najjača karta otvorene boje, a tko ju je odigrao otvara sljedeću.
rules-declarations =
    Tri trice, tri duje ili tri asa vrijede 3 punta, a sve četiri karte 4. _Napolitana_, to jest trica, duja i as iste boje, vrijedi 3.
    Ista karta može biti u dvije akuže. { $claims ->
        [by-hand] Kad dođe red na tebe, reci svoje akuže i karte se pokazuju svima. Nitko te ne podsjeća što imaš: zaboravljena akuža ne vrijedi.
       *[automatic] Stol akužaje za tebe i svima pokazuje karte.
    }
rules-signals =
    Kad otvaraš ruku smiješ reći jednu riječ, koju svi čuju.
    _Tučem_ traži od partnera da odigra najjaču kartu i vrati boju. _Volo_ kaže da ti je to zadnja karta boje, a _strišo_ da ih imaš još. { $signals ->
        [free] Za ovim stolom smije se lagati, ali botovi uvijek govore istinu.
       *[on] Kod vola i striša ne smije se lagati.
    }
rules-sweeps =
    Strana koja uzme svih 11 punata odmah pobjeđuje, a pobjeda u seriji vrijedi više.
    _Kapot_, sve ruke: 2 partije. _Cappottone_, sve ruke jednog igrača: 6 partija.
    _Stramazzo_, svih 11 iako su protivnici uzeli ruku: 3 partije. _Stramazzone_, isto iz ruku samo jednog igrača: 8 partija.
rules-reach = Broji se nakon svakog dijeljenja. Pobjeđuje tko dođe do { $target }; ako dođu obje strane, ona s više punata, a kod izjednačenja igra se dalje.
rules-call-out = Partija može završiti usred dijeljenja: strana pobjeđuje čim s već upisanim puntima, akužama i cijelim puntima iz uzetih ruku dođe do { $target }.
rules-avoid = Partija završava kad netko dođe do { $limit }, a pobjeđuje tko ima najmanje. Ako je takvih više, igra se dalje.
rules-deals = Nakon { $deals } { $deals ->
    [few] odigrana
   *[other] odigranih
} dijeljenja pobjeđuje tko ima najviše. Ako je takvih više, dijele pobjedu.
rules-this-table = Za ovim stolom
rules-advice-heading = Savjeti
rules-deal-tressette =
    Igra četvero, u dva para, a partneri sjede jedan nasuprot drugome. Cilj je uzeti aseve, trice, duje, figure i zadnju ruku.
    Svatko dobiva deset karata, po pet odjednom. Otvara igrač iza djelitelja, a on sljedeći i dijeli.
rules-score-tressette = Partneri spajaju uzete karte i broje bele, a one koje ne čine cijeli punat propadaju. Tako dvije strane uvijek dijele 11 punata{ $declarations ->
    [off] .
   *[on] , a zatim dodaju akuže.
}
rules-advice-tressette =
    Otvaraj iz najduže boje. Duja kaže partneru da imaš tricu ili dugog asa; trica traži duju ili asa.
    Kad partner sigurno nosi, daj mu asa ili figuru. Kad nose protivnici, daj lišinu.
    Prva karta koju odbaciš pokazuje boju koju ne želiš. Uz duju čuvaj malu kartu i ostavi nešto za zadnju ruku.
rules-deal-calabrasella =
    Igra troje, i u svakom dijeljenju jedan ide protiv ostalih. Svatko dobiva dvanaest karata, a zadnje četiri ostaju pokrivene: to je _talon_.
    Počevši iza djelitelja, svatko kaže _dalje_ ili _igram_. Prvi koji kaže igram je solist. Ako nitko ne igra, dijeli sljedeći.
    { $call_three ->
        [on] Solist najprije zove tricu koju nema. Tko je ima, predaje je i dobiva pokrivenu kartu; ako je u talonu, ništa se ne mijenja.
       *[off] { "" }
    }
    Solist odbacuje do četiri karte _prije_ nego što vidi talon, zatim ga otvara i uzima isto toliko. Preostale četiri karte idu onome tko uzme zadnju ruku.
    Otvara igrač iza djelitelja, tko god bio solist.
rules-score-calabrasella = As vrijedi 3 punta, kao i zadnja ruka, a svaka trica, duja i figura po 1. Ukupno ih je 35. Solist od svakog protivnika naplaćuje razliku između dviju strana ili je svakome plaća: 20 prema 15 donosi po 5 od svakoga.
rules-advice-calabrasella =
    Jedan protiv dvoje je teško. Igraj samo s nekoliko trica i duja i dugom bojom.
    Zadnja ruka nosi i četiri karte sa strane, pa često odlučuje. U obrani daj aseve na partnerove ruke.
rules-deal-terziglio =
    Igra troje, i u svakom dijeljenju jedan ide protiv ostalih. Svatko dobiva dvanaest karata, a zadnje četiri ostaju pokrivene: to je _talon_.
    Počevši iza djelitelja, svatko govori jednom: kaže dalje ili nudi više. Od najniže do najviše, igre su _chiamo_, _solo_ i _solissimo_, a solist je tko ponudi najviše. Ako nitko ne igra, dijeli sljedeći.
    _Chiamo_: zoveš kartu koju nemaš, a tko je ima predaje ti je. Pokazuješ i uzimaš talon, zauzvrat daješ jednu otkrivenu kartu i odbacuješ četiri. Ako je karta bila u talonu, ne zove se ponovno.
    _Solo_: uzimaš talon bez pokazivanja i odbacuješ četiri karte.
    _Solissimo_: igraš s kartama koje imaš, a talon nitko ne vidi. Prije prve karte smiješ dići ulog tako da talon prepustiš protivnicima, na dva načina.
    _Dividete_: svaki protivnik uzima dvije karte talona, ne pokazuje ih, i dvije odbacuje.
    _Scegliete_, najviša igra: talon se otvara. Protivnik iza tebe uzima što želi, a drugi ostatak; svaki odbacuje onoliko karata koliko je uzeo.
    U solissimu, i kad je ulog dignut, otvara solist; inače igrač iza djelitelja. Preostale četiri karte idu onome tko uzme zadnju ruku.
rules-score-terziglio =
    Bele koje ne čine cijeli punat propadaju. Sa 6 od 11 punata solist naplaćuje ulog od svakog protivnika; s manje ga svakome plaća.
    Sve ruke udvostručuju ulog, a svih 11 punata bez svih ruku utrostručuje ga, za bilo koju stranu.
rules-advice-terziglio =
    Zovi tricu koja ti zatvara najdužu boju i odbaci tako da ostaneš bez najslabije.
    As među odbačenim kartama tvoj je samo ako uzmeš zadnju ruku.
rules-deal-tressette-due =
    Igra dvoje, svatko s deset karata. Ostalih dvadeset je _mac_. Otvara djeliteljev protivnik.
    Nakon svake ruke prvo peška tko ju je uzeo, zatim drugi, i oboje pokazuju kartu. Boja se poštuje od prve do dvadesete ruke.
rules-score-tressette-due = Svatko broji svoje bele, a one koje ne čine cijeli punat propadaju. Tako se uvijek dijeli 11 punata{ $declarations ->
    [off] .
   [also-drawn] , a zatim se dodaju akuže. Vrijede i one upotpunjene peškanjem, svaka jednom: tri asa nose 3 punta, a ako peškaš četvrtog dok ih još držiš, { $fourth_card ->
        [adds-one] dobivaš još 1, ukupno 4.
       *[new-set] dobivaš još 4.
    }
   *[before-play] , a zatim se dodaju akuže. Akužaje se samo iz prvih deset karata: četvrti as peškan poslije ne donosi ništa.
}
rules-advice-tressette-due =
    Pamti što protivnik peška. Kad nestane maca, možeš znati svaku kartu.
    Ne otvaraj asom dok su trica ili duja još vani.
rules-deal-traversone =
    To je trešeta naopako: svatko igra za sebe i nastoji _ne_ uzeti punte.
    { $players ->
        [3] Vadi se četvorka baštona, a svatko od troje dobiva trinaest karata.
        [5] Svatko od petero dobiva osam karata.
       *[4] Svatko od četvero dobiva deset karata.
    } Otvara igrač iza djelitelja.
rules-score-traversone =
    Svima propadaju bele koje ne čine cijeli punat, osim onome tko uzme zadnju ruku: on piše ostatak do 11.
    Ali tko uzme svih 11 ne piše ništa, a svi ostali pišu po 11.
rules-advice-traversone =
    Trice i duje odigraj rano, dok su ruke jeftine, a male karte čuvaj za kraj.
    Riješi se jedne boje, pa ćeš aseve moći baciti na tuđe ruke.

## Glossary: a term, a colon, and its meaning

glossary = Pojmovnik
glossary-heading = Riječi za stolom
glossary-trick = Ruka (presa): Po jedna karta svakog igrača; nosi je najjači adut, a bez aduta najjača u otvorenoj boji.
glossary-deal = Dijeljenje (smazzata): Sve ruke odigrane iz jednog miješanja.
glossary-game = Partija: Dijeljenja odigrana do dogovorenih punata ili u zadanom broju.
glossary-series = Serija: Zbroj partija dobivenih za jednim stolom.
glossary-dealer = Djelitelj (mazziere): Igrač koji dijeli. Onaj iza njega prvi govori i otvara.
glossary-third = Bela (terzo): Trećina punta. U dijeljenju ih je 35. U calabraselli svaka vrijedi cijeli punat.
glossary-pezzi = Pezzi: Najjače karte u boji, to jest trica, duja i as.
glossary-figure = Figura: Kralj, konj ili fanat. Vrijedi trećinu asa, a pri brojenju su figure i trica i duja.
glossary-blank = Lišina (scartina): Sedmica, šestica, petica ili četvorka, bez vrijednosti.
glossary-liscio = Lišo (liscio): Igrati lišo znači dati lišinu. Za mnogim se stolovima tako kaže i strišo.
glossary-follow = Poštovati boju: Odigrati otvorenu boju, što se mora kad se može.
glossary-piombo = Piombo: Tako Talijani kažu za igrača koji više nema neku boju.
glossary-declaration = Akuža (accuso): Punti za napolitanu ili za tri ili četiri trice, duje ili asa.
glossary-buongioco = Buongioco: „Dobra igra”. Akuža, ponajprije ona od tri ili četiri trice, duje ili asa.
glossary-napoletana = Napolitana: Trica, duja i as iste boje.
glossary-busso = Tučem (busso): Odigraj najjaču kartu i vrati boju.
glossary-volo = Volo: Ovo mi je zadnja karta te boje.
glossary-striscio = Strišo (striscio): Imam još karata te boje.
glossary-cappotto = Kapot (cappotto): Uzeti sve ruke. Ako ih uzme jedan igrač, to je cappottone.
glossary-stramazzo = Stramazzo: Uzeti svih 11 punata bez svih ruku. Ako ih uzme jedan igrač, to je stramazzone.
glossary-widow = Talon (monte): Četiri karte koje u igri utroje ostaju pokrivene.
glossary-redeal = A monte: Baciti karte i dijeliti ponovno.
glossary-soloist = Solist: Igrač koji ide protiv svih ostalih.
glossary-stock = Mac (tallone): Karte iz kojih se peška.
glossary-suits = Dinari, kupe, špade, baštoni: Četiri boje; u francuskim kartama karo, herc, pik i tref.
glossary-courts = Kralj, konj, fanat: U kutu R, C i F. Kralj ima krunu, konj ima jahača, a fanat stoji.
