"""The common exception words of England's national curriculum, from English Appendix 1: Spelling.

Crown copyright 2013. Contains public sector information licensed under the Open Government
Licence v3.0.
"""

YEAR_1 = """
the a do to today of said says are were was is his has I you your they be he me she we no go so by
my here there where love come some one once ask friend school put push pull full house our
"""
YEAR_2 = """
door floor poor because find kind mind behind child children wild climb most only both old cold gold
hold told every everybody even great break steak pretty beautiful after fast last past father class
grass pass plant path bath hour move prove improve sure sugar eye could should would who whole any
many clothes busy people water again half money Mr Mrs parents Christmas
"""
