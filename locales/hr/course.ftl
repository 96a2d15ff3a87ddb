## The course and its drills. $d, $c, $s and $b are the suits of the pack in use.

courses = Tečajevi
other-lessons = Po jedna lekcija, kad već znaš karte
course-of = Tečaj: { $game }
course-passed = Prijeđeno koraka: { $count } od { $all }
course-next = { $game }, korak { $count } od { $all }
course-go = Dalje: { $title }
course-skip = Preskoči
course-test = Provjeri me
course-test-about = Svaki točan odgovor priznaje korake do tog mjesta. Prvi netočan završava provjeru.
course-done = Tečaj je završen.
course-new-cards = Pokušaj s novim kartama
part-lesson = Lekcija
part-drill = Vježba
part-deal = Za stolom
course-step-pack = Četrdeset karata
course-step-tricks = Koja karta nosi
course-step-following = Što smiješ igrati
course-step-points = Brojenje punata
course-step-first-deal = Prvi put za stolom
course-step-declarations = Punti koje već držiš
course-step-signals = Tri riječi za partnera
course-step-leading = Prva karta
course-step-answering = Odgovor partneru
course-step-guarding = Čuvanje duje i asa
course-step-counting = Brojenje boje
course-step-counting-briscola = Što je već izašlo
course-step-top = Tko sada vlada
course-step-last-trick = Zadnje karte
course-step-club = Pobijedi klupskog igrača
course-step-alone = Jedan protiv dvoje
course-step-defending = Dvoje protiv jednoga
course-step-taking = Uzeti ili pustiti
course-read-suits = Karata je četrdeset, u četiri boje: { $d }, { $c }, { $s } i { $b }. Ovo su četiri asa.
course-read-courts = { step-pack-courts }
course-read-suit-led =
    Ruku može nositi samo otvorena boja. Ovdje je otvorena petica ({ $c }).
    Trica je najjača u svojoj boji ({ $s }), ali to joj ne pomaže: nosi kralj.
course-read-follow =
    Ako imaš otvorenu boju, moraš je igrati: to je poštovanje boje. Ne moraš nositi.
    Ako je nemaš, igraš bilo što, ali ruku ne možeš uzeti.
course-read-worth =
    Igra se za punte u rukama. As vrijedi 3; trica, duja i figure po 1; ostale ništa.
    Zadnja ruka nosi još 3, pa ih je ukupno 35.
course-read-sides =
    Igra se utroje. Sve ruke iz jednog miješanja čine dijeljenje.
    U svakome se jedan igrač, solist, može ponuditi da ide protiv ostalih dvoje. Dobiva strana koja skupi većinu od 35 punata.
course-read-count =
    Boja ima deset karata. Oduzmi odigrane i svoje, i znaš koliko ih je još vani.
    Kad vani nema nijedne, i najslabijom kartom te boje nosiš ako njome otvoriš.
course-read-count-briscola =
    Aduta je deset. Oduzmi odigrane i svoje, i znaš koliko ih je još vani.
    Što ih je manje, to je sigurnije otvoriti asom.
course-read-top =
    Kad trica izađe, u toj boji vlada duja. Nakon duje as, a zatim kralj.
    Zato prati jake karte dok padaju: kralj ti je možda već sigurna ruka.
course-read-top-briscola =
    Kad izađe adutski as, od adutske trice nema jače. Nakon trice vlada kralj.
    Zato prati jake adute dok padaju.
course-read-ending =
    Tko je brojio, pred kraj zna što drugi drže. U ovoj su vježbi njihove karte otkrivene.
    Odigraj u glavi svako otvaranje i ne zaboravi da zadnja ruka vrijedi i sama po sebi.
course-read-ending-briscola =
    Kad se mac potroši, tko je brojio zna protivnikove tri karte. U ovoj su vježbi otkrivene.
    Odigraj u glavi svako otvaranje: što ćeš uhvatiti, a što izgubiti?
course-read-order = U boji je najjači as, a odmah za njim trica. Slijede kralj, { $knight } i { $knave }, pa 7, 6, 5, 4 i 2.
course-read-trick =
    Jedan otvara kartom, a drugi dodaje koju god hoće: to je ruka. Nosi je jača karta otvorene boje, a tko nosi, opet otvara.
    Ovdje je otvorena petica ({ $c }). Jača je od kralja, koji je druge boje.
course-read-trumps =
    Nakon svakog miješanja jedna boja postaje adut i jača je od svih karata ostalih boja.
    Ako je ova duja adut ({ $s }), nosi asa druge boje ({ $c }).
course-read-card-points =
    Igra se za punte u rukama: as 11, trica 10, kralj 4, { $knight } 3, { $knave } 2.
    Ostale ne vrijede ništa. Punata je 120, pa se dobiva sa 61.
course-read-stock =
    Svatko drži tri karte, a ostale leže pokrivene: to je mac. Nakon svake ruke oboje peškaju po jednu, prvo onaj tko je nosio.
    Kad se odigraju sve karte, gotovo je jedno dijeljenje. Nikad ne moraš poštovati boju, to jest igrati otvorenu.
course-read-taking =
    Otvorena se karta nosi na dva načina: jačom iste boje ili adutom. Ako je duja adut ({ $s }), ovoga kralja nose i ona i as.
    Bolje je asom: spremiš njegovih 11 punata, a adut ti ostaje.
course-deal-first =
    Sada odigraj cijelo dijeljenje: po deset karata, deset ruku, 11 punata. Misli samo na jedno: aseve daj na partnerove ruke, a lišine na tuđe.
    Trener će te zaustaviti prije veće greške.
course-deal-first-briscola =
    Sada odigraj cijelo dijeljenje. Misli samo na jedno: otvaraj kartama bez vrijednosti i čekaj da punti dođu tebi.
    Trener će te zaustaviti prije veće greške.
course-deal-lead =
    U ovom dijeljenju otvaraš ti. Nađi svoju dugu boju, kreni njome i vraćaj joj se kad uzmeš ruku.
    Trener će te zaustaviti prije veće greške.
course-deal-answer =
    U ovom dijeljenju otvara partner. Kaže li „Tučem”, daj najjaču i vrati mu boju.
    Trener će te zaustaviti prije veće greške.
course-deal-guard =
    U ovom dijeljenju imaš duju koju čuva samo jedna lišina. Nađi je i bacaj iz drugih boja dok ta trica ne izađe.
    Trener će te zaustaviti prije veće greške.
course-deal-count =
    U ovom dijeljenju imaš asa i kralja iste boje, ali ne i tricu. Prati samo tu boju: koliko ih je vani i koja vlada?
    Trener će te zaustaviti prije veće greške.
course-deal-alone =
    S ovim se kartama ide sam: reci „Igram”. Odbaci iz najslabije boje i pokušaj sačuvati sigurnu kartu za zadnju ruku.
    Trener će te zaustaviti prije veće greške.
course-deal-defend =
    Bez ijedne trice ne ide se sam, pa reci „Dalje”. Tada s partnerom igraš protiv solista: aseve daj na partnerove ruke, a solistu karte bez vrijednosti.
    Trener će te zaustaviti prije veće greške.
course-deal-thrift =
    U ovom dijeljenju troši adut samo na ruku s puntima i ne otvaraj asom ili tricom dok su aduti vani.
    Trener će te zaustaviti prije veće greške.
course-deal-win =
    Zadnji korak. Klupski bot broji karte, a trener te više ne zaustavlja. Dobij dva dijeljenja, s više od polovice punata u kartama. Pokušavaj koliko god treba.
course-deal-win-again =
    Jedno je tvoje. Dobij još jedno, da se ne kaže da su bile karte.
drills = Vježbe
drills-pitch = Brza pitanja iz pravih dijeljenja
drills-about = Nikad ih ne ponestane: stani kad želiš.
revision = Ponavljanje
revision-due = Za ponoviti: { $count }
revision-ask = Ovo je iz tvoje partije, a tu se moglo bolje. Što ćeš sada?
drill-wrong = Ne.
drill-any = Bilo koju
drill-none = Nijedna
drill-trumps = Adut: { $suit }
drill-trick = Ruka { $count } od { $all }
drill-row-trick = Na stolu; otvorena je lijeva
drill-row-hand = Tvoje karte
drill-row-pile = Karte iz tvojih ruku
drill-row-partner = Partner
drill-row-opponent = Protivnik
drill-row-aside = Uz zadnju ruku
drill-ask-name = Nađi { $card }.
drill-why-name = { $pack ->
    [french] K je kralj, Q dama, a J dečko.
    [triestine] Kralj je 13, konj 12, a fanat 11.
   *[other] R je kralj, C konj, a F fanat, koji stoji.
}
drill-ask-winner = Otvorena je lijeva karta. Koja nosi ruku?
drill-why-winner = { $case ->
    [trump] Nosi najjači adut: { $right }.
   *[other] Nosi najjača u otvorenoj boji ({ $suit }): { $right }.
}
drill-ask-follow = Ti si na redu. Koju kartu smiješ igrati?
drill-why-follow = { $case ->
    [none] Nemaš otvorenu boju ({ $suit }), pa smiješ bilo koju.
   *[other] Moraš poštovati boju ({ $suit }), a imaš samo jednu: { $right }.
}
drill-ask-take = Koja bi tvoja karta nosila ovu ruku?
drill-why-take = { $case ->
    [none] Nemaš jaču kartu te boje, a ni adut koji je nosi.
    [trump] Treba adut: { $right }.
   *[other] Dovoljna je jača iste boje: { $right }.
}
drill-ask-pile = { $game ->
    [tressette] Koliko bela vrijede ove karte?
   *[other] Koliko punata vrijede ove karte?
}
drill-why-pile = { $game ->
    [briscola] { $sum } = { $number }. As je 11, trica 10, a figure 4, 3 i 2.
    [calabrasella] { $sum } = { $number }. As vrijedi 3; trica, duja i figure po 1.
   *[other] { $sum } = { $number }; u puntima { $points }. As vrijedi 3 bele; trica, duja i figure po jednu.
}
drill-ask-declare = Koliko punata nosi akuža u ovim kartama?
drill-why-declare = { $case ->
    [none] Ništa: nema napolitane, a ni tri asa, duje ili trice.
   *[other] { $sum }: ukupno { $number }.
}
drill-ask-word = Otvaraš i igraš { $card }. Koja je riječ istinita?
drill-why-word = { $case ->
    [volo] Volo: to ti je zadnja u boji ({ $suit }).
   *[other] Strišo: imaš još te boje ({ $suit }).
}
drill-ask-busso = Partner igra { $card } i kaže „Tučem”. Koju kartu traži?
drill-why-busso = Tvoju najjaču u toj boji ({ $suit }): { $right }.
drill-watch-left = Broji karte ove boje dok prolaze: { $suit }.
drill-ask-left = Koliko je karata te boje ({ $suit }) još vani, bez odigranih i tvojih?
drill-why-left = Od deset oduzmi odigrane ({ $first }) i svoje ({ $second }). Ostaje { $number }.
drill-watch-top = Prati koje jake karte ove boje izlaze: { $suit }.
drill-ask-top = Koja je najjača karta te boje ({ $suit }) koja još nije izašla?
drill-why-top = Vlada ova, jer jače više nema: { $right }.
drill-ask-ending = Ti otvaraš, a ostali igraju ovim redom. Kojom kartom tvoja strana uzima najviše?
drill-why-ending = { $game ->
    [tressette] Pravo otvaranje: { $right }. Bela do kraja: { $first }, umjesto { $second }.
   *[other] Pravo otvaranje: { $right }. Punata do kraja: { $first }, umjesto { $second }.
}
tour-pitch = Dvanaest gradova i njihovi igrači
