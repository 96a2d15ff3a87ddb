# The courts' names and the aces' mottoes, each centred on the origin.

text-fante-di
  use letter-F -56,0
  use letter-A -40.8,0
  use letter-N -21.3,0
  use letter-T -2.1,0
  use letter-E 16,0
  use letter-D 43.7,0
  use letter-I 59,0

text-caval-di
  use letter-C -54.1,0
  use letter-A -35.4,0 -2.6,0
  use letter-V -19,0
  use letter-L 15.4,0
  use letter-D 42.9,0
  use letter-I 58.1,0

text-re-di
  use letter-R -28.5,0
  use letter-E -10.2,0
  use letter-D 17.5,0
  use letter-I 32.8,0

text-spade
  use letter-S -35.5,0
  use letter-P -19.5,0
  use letter-A -4.1,0
  use letter-D 15.4,0
  use letter-E 34.2,0

text-coppe
  use letter-C -35.8,0
  use letter-O -16.5,0
  use letter-P 2,0 19,0
  use letter-E 36.2,0

text-danari
  use letter-D -43.8,0
  use letter-A -24.2,0 14.8,0
  use letter-N -4.8,0
  use letter-R 33.8,0
  use letter-I 48.5,0

text-bastoni
  use letter-B -51.5,0
  use letter-A -33,0
  use letter-S -16,0
  use letter-T 0.8,0
  use letter-O 20,0
  use letter-N 40,0
  use letter-I 55.2,0

text-tressette
  use letter-T -69.2,0 33.2,0 51.8,0
  use letter-R -50.5,0
  use letter-E -32.2,0 15.2,0 69.8,0
  use letter-S -16,0 -1,0

text-il-giuoco-della
  use letter-I -117,0 -60.5,0
  use letter-L -103.2,0 77.8,0 94.8,0
  use letter-G -75.8,0
  use letter-U -45.5,0
  use letter-O -25.8,0 12.8,0
  use letter-C -6.5,0
  use letter-D 41.8,0
  use letter-E 60.5,0
  use letter-A 112.8,0

text-spada-a-molti
  use letter-S -98.9,0
  use letter-P -82.9,0
  use letter-A -67.5,0 -28.5,0 -0.5,0
  use letter-D -48,0
  use letter-M 30.5,0
  use letter-O 53,0
  use letter-L 71.5,0
  use letter-T 86.7,0
  use letter-I 101.2,0

text-non-aggrada
  use letter-N -92.5,0 -52.5,0
  use letter-O -72.5,0
  use letter-A -24,0 54,0 93,0
  use letter-G -4.5,0 15.5,0
  use letter-R 35,0
  use letter-D 73.5,0

text-una-coppa
  use letter-U -68.5,0
  use letter-N -48.7,0
  use letter-A -29.2,0 68.7,0
  use letter-C -1.5,0
  use letter-O 17.8,0
  use letter-P 36.3,0 53.3,0

text-di-buon-vin
  use letter-D -77.8,0
  use letter-I -62.5,0 62.5,0
  use letter-B -39.2,0
  use letter-U -20.5,0
  use letter-O -0.8,0
  use letter-N 19.2,0 77.8,0
  use letter-V 47.8,0

text-fa-coraggio
  use letter-F -86.2,0
  use letter-A -71.1,0 14.5,0
  use letter-C -43.3,0
  use letter-O -24,0 84.5,0
  use letter-R -4.5,0
  use letter-G 34,0 54,0
  use letter-I 69.2,0

text-fa-morbin
  use letter-F -69,0
  use letter-A -53.8,0
  use letter-M -22.8,0
  use letter-O -0.3,0
  use letter-R 19.2,0
  use letter-B 37.7,0
  use letter-I 52,0
  use letter-N 67.2,0

text-molte-volte
  use letter-M -84.4,0
  use letter-O -61.9,0 36.5,0
  use letter-L -43.4,0 55,0
  use letter-T -28.2,0 70.2,0
  use letter-E -10.2,0 88.2,0
  use letter-V 17,0

text-le-giuocate
  use letter-L -83.7,0
  use letter-E -66.5,0 83.5,0
  use letter-G -38.7,0
  use letter-I -23.5,0
  use letter-U -8.5,0
  use letter-O 11.3,0
  use letter-C 30.5,0
  use letter-A 49.3,0
  use letter-T 65.5,0

text-van-finire
  use letter-V -69.7,0
  use letter-A -53.3,0
  use letter-N -33.8,0 22.2,0
  use letter-F -6.5,0
  use letter-I 7,0 37.5,0
  use letter-R 52.2,0
  use letter-E 70.5,0

text-a-bastonate
  use letter-A -86,0 -40,0 52.5,0
  use letter-B -58.5,0
  use letter-S -23,0
  use letter-T -6.2,0 68.7,0
  use letter-O 13,0
  use letter-N 33,0
  use letter-E 86.7,0

arc-non-val-saper
  use letter-N -91,-84.2 rot=-47.2
  use letter-O -75.8,-98.1 rot=-37.7
  use letter-N -58.5,-109.3 rot=-28.1
  use letter-V -31.1,-120 rot=-14.5
  use letter-A -14.5,-123.2 rot=-6.7
  use letter-L 4.1,-123.9 rot=1.9
  use letter-S 29.6,-120.4 rot=13.8
  use letter-A 46.3,-115 rot=21.9
  use letter-P 63,-106.8 rot=30.5
  use letter-E 77.6,-96.7 rot=38.8
  use letter-R 91.4,-83.8 rot=47.5

arc-chi-ha-fortuna-contra
  use letter-C -123,16 rot=82.6
  use letter-H -118.7,35.9 rot=73.2
  use letter-I -113,51.1 rot=65.7
  use letter-H -100.1,73.2 rot=53.8
  use letter-A -86.6,88.8 rot=44.3
  use letter-F -64.8,105.7 rot=31.5
  use letter-O -48,114.3 rot=22.8
  use letter-R -28.9,120.6 rot=13.5
  use letter-T -9.8,123.6 rot=4.5
  use letter-U 9.8,123.6 rot=-4.5
  use letter-N 29.9,120.3 rot=-14
  use letter-A 49,113.9 rot=-23.3
  use letter-C 73.8,99.6 rot=-36.5
  use letter-O 88.8,86.6 rot=-45.7
  use letter-N 101.9,70.7 rot=-55.3
  use letter-T 111.9,53.5 rot=-64.5
  use letter-R 118.8,35.4 rot=-73.4
  use letter-A 122.9,16.2 rot=-82.5
