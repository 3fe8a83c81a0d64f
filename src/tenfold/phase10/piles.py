from tenfold.phase10.cards import make_pile as make_pile
from tenfold.rummy.piles import HIGH as HIGH
from tenfold.rummy.piles import LOW as LOW
from tenfold.rummy.piles import Pile as Pile
