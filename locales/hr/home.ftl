## Home

home = Početna
tagline = Trešeta i njezina talijanska rodbina
promise = Besplatno, bez mreže i bez oglasa. Botovi nikad ne vide tvoje karte.
resume = Nastavi
resume-game = Nastavi: { $game }
new-game = Nova partija
options-for = Opcije: { $game }
unfinished = Partija nije završena
replace-question = U tijeku je { $game } ({ $score }). Ako započneš novu, ova te čeka u Povijesti.
replace-untouched = Karte su već podijeljene ({ $game }), ali još nitko nije igrao. Ako započneš novu partiju, ove se karte bacaju.
replace = Započni novu partiju
install = Instaliraj
install-ios = Za instalaciju: dodirni Dijeli, zatim Dodaj na početni zaslon. Partije ostaju u Safariju: prvo ih izvezi, u Postavkama.
offline-ready = ✓ Spremno za igru bez mreže
improve = Napreduj
rules-pitch = Sve igre i njihovi izrazi
data-pitch = Izvoz i uvoz partija
close = Zatvori

## Setting a table

company = Igrači
level = Razina botova
partner-level = Razina partnera
seats = Igrajte na jednom uređaju
seats-about = Mjesta su po redu igre. Dok uređaj ide iz ruke u ruku, karte su pokrivene.
seat-number = Mjesto { $number }
human = Osoba
bot = Bot
name = Ime
partner-of = U paru: { $name }
house-rules = Pravila stola
stake = Prijateljski ulog
stake-example = kava
stake-about = U što se igra partija. Zapisnik kaže tko koliko duguje. Nikad u novac.
stake-from-next = Vrijedi od sljedeće partije. Ona u tijeku ostaje kako je i počela.
keep-series = Nastavi seriju
tally = { $first } prema { $second }
keep-series-about = Stanje je { $tally }.
deal-cards = Podijeli karte
preset = Tradicija
preset-custom = Tvoja pravila.
preset-classic = Klasična
preset-roman = Rimska
preset-tournament = Turnirska
preset-treseta = Trešeta
preset-about-classic = Do 21, s akužama, motima i kapotima.
preset-about-roman = Do 41, akuže nakon prve ruke, bez kapota.
preset-about-tournament = Do 31, bez akuža i kapota.
preset-about-treseta = Kao na Jadranu: u smjeru kazaljke, do 41, bez kapota.
choice-on = Da
choice-off = Ne
choice-before-play = Prije igre
choice-after-first-trick = Nakon prve ruke
choice-also-drawn = I peškane
choice-anticlockwise = Udesno
choice-clockwise = Ulijevo
choice-doubling = 1·2·4·8·16
choice-gentle = 1·2·3·6·12
choice-first-card = S prvom kartom
choice-automatic = Automatski
choice-by-hand = Svatko za sebe
choice-free = Smije se lagati
choice-lot = Ždrijebom
choice-four-of-coins = Četvorka dinara
choice-new-set = Nosi 4
choice-adds-one = Dodaje 1
setting-target = Igra se do
setting-limit = Granica
setting-length = Dijeljenja
setting-players = Igrači
setting-declarations = Akuže
setting-signals = Moti
setting-sweeps = Kapoti
setting-direction = Smjer
setting-redeal = Novo dijeljenje (a monte)
setting-calling_out = Izlaz usred igre
setting-packets = Karata odjednom
setting-call_three = Zvanje trice
setting-stakes = Ulozi
setting-claims = Akužavanje
setting-opening = Tko prvi igra
setting-fourth_card = Četvrta karta
about-target = Igra se do { $target }.
about-limit = Partija završava kad netko dođe do { $limit }.
about-length = Partija traje { $length } dijeljenja; bačena se ne broje.
about-players = { $players ->
    [3] Svakome trinaest karata, bez četvorke baštona.
    [5] Svakome osam karata.
   *[4] Svakome deset karata.
}
about-declarations = { $declarations ->
    [first-card] Svatko akužaje kad igra prvu kartu, pa onaj tko otvara još nije nikoga čuo.
    [off] Broje se samo uzete karte.
    [after-first-trick] Akužaje se nakon prve ruke; vrijedi i već odigrana karta.
    [also-drawn] Akužaje se na početku i kad god peškana karta upotpuni akužu.
   *[before-play] Kombinacije trica, duja i aseva akužaju se prije igre.
}
about-signals = { $signals ->
    [free] Tko otvara ruku smije reći tučem, volo ili strišo, i smije lagati.
    [off] Za vrijeme igre se šuti.
   *[on] Tko otvara ruku smije reći tučem, volo ili strišo.
}
about-sweeps = { $sweeps ->
    [off] Svih 11 punata vrijedi samo 11.
   *[on] Svih 11 punata odmah donosi pobjedu, koja vrijedi više partija.
}
about-direction = { $direction ->
    [clockwise] Igra se u smjeru kazaljke na satu.
   *[anticlockwise] Igra se suprotno od kazaljke na satu.
}
about-redeal = { $redeal ->
    [off] Igra se i s najgorim kartama.
   *[on] Tko ima manje od punta smije od istog djelitelja tražiti nove karte.
}
about-calling_out = { $calling_out ->
    [off] Svako se dijeljenje igra do zadnje ruke.
   *[on] Strana pobjeđuje čim s rezultatom, akužama i cijelim uzetim puntima skupi dovoljno za partiju.
}
about-packets = Dijele se po { $packets } karte.
about-call_three = { $call_three ->
    [off] Solist može računati samo na talon.
   *[on] Solist prvo zove tricu koju nema (duju ako ima sve četiri, i tako dalje) i zauzvrat daje kartu.
}
about-stakes = { $stakes ->
    [gentle] Chiamo 1, solo 2, solissimo 3, dividete 6, scegliete 12.
   *[doubling] Chiamo 1, solo 2, solissimo 4, dividete 8, scegliete 16.
}
about-claims = { $claims ->
    [by-hand] Svatko akužaje sam. Zaboravljena akuža ne pokazuje se i ne vrijedi.
   *[automatic] Stol akužaje za tebe.
}
about-opening = { $opening ->
    [four-of-coins] U prvom dijeljenju otvara tko ima četvorku dinara (karo), bilo kojom kartom.
   *[lot] Ždrijeb odlučuje tko prvi dijeli.
}
about-fourth_card = { $fourth_card ->
    [adds-one] Kad vrijede i peškane karte, četvrti as, duja ili trica dodaje 1 na tri akužane: ukupno 4.
   *[new-set] Kad vrijede i peškane karte, četvrti as, duja ili trica čini novu akužu od 4.
}
more-rules = Još pravila
rules-changed = Promijenjeno: { $changes }
usual-rules = Uobičajena pravila
our-rules = Pravila našeg stola
keep-rules = Spremi ili pošalji ova pravila
rules-name = Ime za ova pravila
rules-name-example = Petkom u konobi
save-rules = Spremi
replace-rules = Zamijeni
delete-rules = Izbriši
restore-rules = Vrati
rules-saved = Pravila „{ $name }” su spremljena. Partiju pokrećeš jednim dodirom na početnom zaslonu.
rules-not-stored = Pravila „{ $name }” nisu spremljena: pohrana preglednika je puna ili zabranjena. Ako ne oslobodiš mjesta, traju samo dok je ova stranica otvorena.
rules-deleted = Pravila „{ $name }” su izbrisana.
rules-unnamed = Prvo daj pravilima ime.
rules-too-many = Ima mjesta za { $most } skupova pravila. Prvo izbriši jedan.
today = Danas
play-game = Igraj: { $game }
more-ways = Još igara čeka: { $count }
games = Igre
how-many = Još igara: koliko vas igra?
daily-pitch = Iste karte za sve
other-games = Ostale igre
welcome = Znaš li igrati trešetu?
welcome-yes = Znam: podijeli karte
welcome-no = Ne znam: nauči me
welcome-about = Po nekoliko minuta
real-cards-pitch = Zapisnik, sinoćnje dijeljenje, klupska večer
