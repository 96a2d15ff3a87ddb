## The table

menu = Izbornik
your-hand = Tvoje karte
trick = Karte na stolu
last-trick = Prošla ruka
notes = Rečeno i pokazano
pile = { $names }: { $count ->
    [0] još nijedna ruka.
    [one] { $count } ruka.
    [few] { $count } ruke.
   *[other] { $count } ruku.
}
pile-points = Punti: { $points }.
note-still-held = Pokazane i još u ruci
rename = Promijeni ime
portrait = Tvoj portret
portrait-number = Portret { $number }
claim = Ostalo je moje ({ $count })
undo-question = Zadnji potez je tvoj, { $name }. Smije li se vratiti?
undo-allow = Da, vrati
undo-refuse = Ne, ostaje
reaction-glad-0 = Fala lipa!
reaction-glad-1 = Dođi tati!
reaction-glad-2 = Znala sam.
reaction-glad-3 = Ha! Pao je!
reaction-glad-4 = Evo ga!
reaction-cross-0 = Ajme meni!
reaction-cross-1 = Vraga!
reaction-cross-2 = Šteta.
reaction-cross-3 = Koji peh.
reaction-cross-4 = Gospe moja!
card-order = Jačina i vrijednost karata
widow = Talon
stock = Mac
aside = Sa strane
called = Zove
drew = Peška
cards-held = { $count } { $count ->
    [one] karta
    [few] karte
   *[other] karata
}
cards-to-call = Karte koje možeš zvati
declared-points = Akuža { $points }
note-tricks = Uzete ruke: { $count }
note-gave = Dano zauzvrat
note-took = Uzeto
note-discarded = Odbačeno: { $count }
goal-reach = do { $target }
goal-avoid = granica { $limit }
goal-deals = dijeljenje { $deal } od { $deals }
signal-offer = Želiš li što reći?
go-on-about = Ništa ne kažem
declare-about = Imam…
declare-which = Što akužaješ?
confirm-declare = Akužaj
reveal = Ja sam { $name }: pokaži mi karte
skip-dull = Preskoči slaba dijeljenja
skip-dull-count = Dijeli iznova kad nitko nema igru. Preskočeno: { $count }
confirm-call = Zovi
confirm-give = Daj zauzvrat
confirm-discard = { $count ->
    [0] Ne odbacujem
   *[other] Odbaci { $count }
}
confirm-discard-of = Odbaci { $count }/{ $max }
confirm-take = { $count ->
    [0] Ne uzimam
   *[other] Uzmi { $count }
}
confirm-take-of = Uzmi { $count }/{ $max }

prompt-lead = Ti otvaraš: igraj bilo koju kartu.
prompt-follow = Tvoj red: poštuj boju ({ $suit }).
prompt-void = Tvoj red: nemaš boju ({ $suit }), igraj što želiš.
prompt-tap-again = Dodirni opet da odigraš { $card }.
prompt-redeal = S ovim kartama možeš tražiti novo dijeljenje.
prompt-no-redeal = Karte su ti predobre za novo dijeljenje. Reci dalje.
prompt-go-on = Pogledaj karte pa nastavi.
prompt-bid = Igraš li protiv ostalih dvoje?
prompt-raise = Ostaješ na solissimu ili dižeš i daješ im talon?
prompt-call = Odaberi kartu koju zoveš. Tko je ima, mora ti je dati.
prompt-give = Odaberi kartu koju dobiva { $name }.
prompt-give-open = Odaberi kartu koju dobiva { $name }, otvoreno.
prompt-discard-any = Odbaci do { $max } karte. Toliko ćeš uzeti iz talona.
prompt-discard = { $count ->
    [one] Odbaci jednu kartu.
   *[other] Odbaci { $count } karte.
}
prompt-take-any = Uzmi iz talona što želiš. Toliko ćeš odbaciti.
prompt-take = { $count ->
    [0] Ništa nije odbačeno, pa se talon samo pokazuje.
    [one] Uzmi jednu kartu iz talona.
   *[other] Uzmi { $count } karte iz talona.
}
prompt-curtain = Predaj uređaj: na redu je { $name }.
prompt-waiting = Na redu: { $name }
prompt-waiting-led = Boja: { $suit }. Na redu: { $name }
refuse-follow = Imaš tu boju ({ $suit }) i moraš je poštovati.
refuse-signal = { $signal ->
    [volo] { $word } ide samo uz zadnju kartu boje.
   *[striscio] Za { $word } treba još jedna karta te boje.
}
refuse-count = Najviše { $max }: prvo jednu vrati.
refuse-take = Ništa nije odbačeno, pa ništa ne uzimaš.
refuse-call = Zovi jednu od karata na stolu.
refuse-widow = Biraj iz talona.
refuse-bid-first = Prvo se izjasni.
refuse-go-on-first = Prvo odaberi jedan od dva gumba na stolu.
refuse-declaration = „{ $name }” ne odgovara tvojim kartama.
refuse-wait = Sad ne može.

tell-deals = { $you ->
    [yes] Ti dijeliš.
   *[no] { $name } dijeli.
}
tell-plays = { $you ->
    [yes] Igraš
   *[no] { $name } igra
} { $card }.
tell-says = { $name }: „{ $word }” ({ $meaning }).
tell-takes-trick = { $you ->
    [yes] Ti nosiš ruku.
   *[no] { $name } nosi ruku.
}
tell-led = { $you ->
    [yes] Prva karta je tvoja.
   *[no] Prvu kartu baca { $name }.
}
tell-took-trick = { $you ->
    [yes] Ruka je tvoja.
   *[no] Ruku nosi { $name }.
}
tell-declares = { $you ->
    [yes] Akužaješ
   *[no] { $name } akužaje
} { $points }: { $melds }.
tell-missed = { $you ->
    [yes] Propada ti
   *[no] { $name }: propada
} akuža od { $points }: { $melds }.
tell-opens = { $you ->
    [yes] Imaš { $card }, pa otvaraš.
   *[no] { $name } ima { $card } i otvara.
}
tell-calls = { $you ->
    [yes] Zoveš
   *[no] { $name } zove
} { $card }.
tell-hands-over = { $you ->
    [yes] Ti je predaješ.
   *[no] Predaje je { $name }.
}
tell-in-widow = U talonu je.
tell-gives = { $you ->
    [yes] Zauzvrat daješ
   *[no] { $name } zauzvrat daje
} { $card }.
tell-gives-hidden = { $you ->
    [yes] Zauzvrat daješ
   *[no] { $name } zauzvrat daje
} jednu kartu.
tell-discards = { $count ->
    [0] { $you ->
        [yes] Ne odbacuješ
       *[no] { $name } ne odbacuje
    } ništa.
   *[other] { $you ->
        [yes] Odbacuješ
       *[no] { $name } odbacuje
    } { $count ->
        [one] jednu kartu
       *[other] { $count } karte
    }.
}
tell-takes = { $you ->
    [yes] Uzimaš
   *[no] { $name } uzima
}: { $cards }.
tell-takes-none = { $you ->
    [yes] Ne uzimaš
   *[no] { $name } ne uzima
} ništa.
tell-draws = { $you ->
    [yes] Peškaš
   *[no] { $name } peška
} { $card }.
tell-widow = Talon: { $cards }.
tell-thrown-in = Nitko ne igra.

## Results

result = Rezultat
score = Punti
score-sheet = Zapisnik
series = Serija
total = Ukupno
deal-number = Dijeljenje { $number }
games-won = Dobivene partije
owes-stake = { $you ->
    [yes] { $count ->
        [0] Ti častiš
       *[other] Častite ti i { $names }
    }
   *[no] { $count ->
        [one] Časti { $names }
       *[other] Časte { $names }
    }
}{ $times ->
    [1] { "" }
   *[other] , { $times } puta
}: { $stake }
game-won = { $you ->
    [yes] { $count ->
        [0] Partija je tvoja!
       *[other] Pobjeđujete ti i { $names }!
    }
   *[no] { $count ->
        [one] Pobjeđuje { $names }
       *[other] Pobjeđuju { $names }
    }
}
soloist-wins = { $you ->
    [yes] Dobivaš protiv dvoje
   *[no] { $name } dobiva protiv dvoje
}
soloist-loses = { $you ->
    [yes] Gubiš protiv dvoje
   *[no] { $name } gubi protiv dvoje
}
you-are-charged = { $count ->
    [0] Ne pišeš ništa
    [one] Pišeš jedan punat
    [few] Pišeš { $count } punta
   *[other] Pišeš { $count } punata
}
called-out = Izlaz: punata je bilo dovoljno i prije zadnje ruke.
tied = Izjednačeno na kraju: odlučuje još jedno dijeljenje.
took-aces = { $count ->
    [one] 1 as
   *[other] { $count } asa
}
took-figures = { $count ->
    [few] { $count } figure
    [one] { $count } figura
   *[other] { $count } figura
}
took-last-trick = zadnja ruka
took-nothing = samo lišine
sum-each = po { $points }
sum-aces = Asevi
sum-figures = 3, 2 i figure
sum-last-trick = Zadnja ruka
sum-points = Punti
sum-declared = Akuže
sum-deal = Ovo dijeljenje
sum-payment = Isplata
counting-tressette = Partneri zbrajaju bele, a višak propada.
counting-calabrasella = Svaki protivnik plaća solistu razliku u puntima ili je od njega naplaćuje.
counting-terziglio = Višak bela propada. Solistu treba 6 punata.
counting-tressette-due = Višak bela propada.
counting-traversone = Višak bela propada, ali tko uzme zadnju ruku piše ostatak do 11.
all-hands = Sve karte, kako su podijeljene
seed = Kod { $seed }, miješanje { $shuffle }. Isti kod uvijek daje iste karte.
copy-deal = Kopiraj dijeljenje
copied = Kopirano
not-copied = Preglednik ne dopušta kopiranje
next-deal = Novo dijeljenje
rematch = Još jednu
postcard = Pošalji sliku rezultata
postcard-stake = Igralo se za: { $stake }
postcard-me = Ja
