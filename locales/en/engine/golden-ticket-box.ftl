### Golden Ticket's cards, places, characters and rules. The numbers come from src/games/golden_ticket.
### A `brief` stands on a small card or a place, and has room for about 16 letters and icons.
### Numbers: $bars $cards $money $price $pair $needs $from $to $shed $fewest $dealt $first $later

gt_title = The Golden Ticket Game

gt_ritual = Who last ate a chocolate bar?

## The three families of cards. Each is also a heading of about 8 letters.

gt_family_sweet = Sweet
gt_family_rowdy = Rowdy
gt_family_mystery = Mystery

## Sweet cards

gt_fizzy_name = Fizzy Lifting Drink
gt_fizzy_text = Float to a corner where no player stands.
gt_fizzy_brief = { ICON("steps") } free corner

gt_teacup_name = Honey Teacup
gt_teacup_text = Travel exactly two steps, or use the place you are on again.
gt_teacup_brief = { ICON("steps") }2 or stay

gt_rock_candy_name = Extra Hard Rock Candy
gt_rock_candy_text = Draw { $cards } cards. A pair played together draws { $pair }.
gt_rock_candy_brief = +{ $cards }{ ICON("card") } · pair { $pair }

gt_cup_name = Triple-Cream Cup
gt_cup_text = Sweep any { $cards } cards from under your mat, for ${ $money }. It counts itself.
gt_cup_brief = { ICON("sweep") }{ $cards } → ${ $money }

gt_licorice_name = Licorice Loop
gt_licorice_text = Worth ${ $money } when it is the last card in your hand.
gt_licorice_brief = last card: ${ $money }

gt_wonkavision_name = Wonkavision Bar
gt_wonkavision_text =
    { $bars ->
        [one] Beam to the Classroom and collect { $bars } bar.
       *[other] Beam to the Classroom and collect { $bars } bars.
    }
gt_wonkavision_brief = { ICON("steps") } class +{ $bars }{ ICON("bar") }

gt_mallow_name = Fudge Mallow
gt_mallow_text = Collect ${ $money }. A pair played together collects ${ $pair }.
gt_mallow_brief = +${ $money } · pair ${ $pair }

## Rowdy cards

gt_slingshot_name = Slingshot Gum
gt_slingshot_text = Take one step, then snatch a random card from each player there.
gt_slingshot_brief = { ICON("steps") }1, snatch{ ICON("card") }

gt_exploding_name = Exploding Candy
gt_exploding_text = A player you choose puts { $bars } bars back. Or keep it, to block one aimed at you.
gt_exploding_brief = rival −{ $bars }{ ICON("bar") }

gt_sizzler_name = Slugworth Sizzler
gt_sizzler_text = Every hand of { $from } or more cards, yours too, is cut to { $to }.
gt_sizzler_brief = { $from }+{ ICON("card") } → { $to }{ ICON("card") }

gt_gumdrop_name = Invisible Gumdrop
gt_gumdrop_text =
    { $bars ->
        [one] Lay all your Gumdrops, for { $bars } bar each. The others may join in with theirs.
       *[other] Lay all your Gumdrops, for { $bars } bars each. The others may join in with theirs.
    }
gt_gumdrop_brief = +{ $bars }{ ICON("bar") } each

gt_fudge_name = Fickelgruber’s Fudge
gt_fudge_text = Pinch a card from under another player’s mat, into your hand.
gt_fudge_brief = pinch from { ICON("mat") }

gt_juicy_name = Fickelgruber’s Juicy Bar
gt_juicy_text = Collect ${ $money }. Each other player may hand you a card, and the bank pays them ${ $price }.
gt_juicy_brief = +${ $money }, gifts

## Mystery cards

gt_taffy_name = Tug-o-War Taffy
gt_taffy_text = Worth { $bars } bars when it is the last card in your hand.
gt_taffy_brief = last card: { $bars }{ ICON("bar") }

gt_egg_name = Golden Egg
gt_egg_text = Worth { $bars } bars when { $needs } more Mystery cards already lie under your mat.
gt_egg_brief = { $needs }{ ICON("mystery") }: +{ $bars }{ ICON("bar") }

gt_gobstopper_name = Everlasting Gobstopper
gt_gobstopper_text = Worth { $bars } bars when you stand with Wonka.
# The hat is Wonka.
gt_gobstopper_brief = with { ICON("hat") }: { $bars }{ ICON("bar") }

gt_chewing_gum_name = Three-Course Chewing Gum
gt_chewing_gum_text =
    { $bars ->
        [one] Treat another player to { $bars } bar, then go to any other place.
       *[other] Treat another player to { $bars } bars, then go to any other place.
    }
gt_chewing_gum_brief = { ICON("steps") } anywhere

gt_wallpaper_name = Lickable Wallpaper
gt_wallpaper_text = Go straight to Wonka, unless you are with him already.
gt_wallpaper_brief = { ICON("steps") } to { ICON("hat") }

gt_scrum_name = Scrumdidilyumptious Bar
gt_scrum_text =
    { $bars ->
        [one] Collect { $bars } bar. A pair played together collects { $pair }.
       *[other] Collect { $bars } bars. A pair played together collects { $pair }.
    }
gt_scrum_brief = +{ $bars }{ ICON("bar") } · pair { $pair }

## The places. A sentence asks for a form with FORM, and a language may give them whichever forms it needs.

gt_place_newsstand = Newsstand
    .the = the Newsstand
gt_place_market = Market
    .the = the Market
gt_place_factory_gates = Factory Gates
    .the = the Factory Gates
gt_place_tv_shop = TV Shop
    .the = the TV Shop
gt_place_city_square = City Square
gt_place_candy_shop = Candy Shop
    .the = the Candy Shop
gt_place_snack_delivery = Snack Delivery
gt_place_classroom = Classroom
    .the = the Classroom
gt_place_auction_house = Auction House
    .the = the Auction House

## What the places do

gt_buy_bars_text =
    { $bars ->
        [one] Buy { $bars } bar for ${ $price }.
       *[other] Buy { $bars } bars for ${ $price }.
    }
gt_buy_bars_brief = ${ $price } → { $bars }{ ICON("bar") }
gt_double_bars_text = For ${ $price }, your bars are doubled.
gt_double_bars_brief = ${ $price } → { ICON("bar") }×2
gt_buy_each_text = Buy as many bars as you like, at ${ $price } each.
gt_buy_each_brief = ${ $price } → 1{ ICON("bar") } each
gt_any_three_text = Sweep any { $cards } cards from under your mat, for ${ $money }.
gt_any_three_brief = { $cards }{ ICON("card") } → ${ $money }
gt_two_mystery_text =
    { $bars ->
        [one] Sweep { $cards } Mystery cards from under your mat, for { $bars } bar.
       *[other] Sweep { $cards } Mystery cards from under your mat, for { $bars } bars.
    }
gt_two_mystery_brief = { $cards }{ ICON("mystery") } → { $bars }{ ICON("bar") }
gt_any_mystery_text =
    { $cards ->
        [one] Sweep one or more Mystery cards from under your mat, for a new card each.
       *[other] Sweep one or more Mystery cards from under your mat, for { $cards } new cards each.
    }
gt_any_mystery_brief =
    { $cards ->
        [one] { ICON("mystery") } → { ICON("card") } each
       *[other] { ICON("mystery") } → { $cards }{ ICON("card") } each
    }
gt_three_sweet_text =
    { $bars ->
        [one] Sweep { $cards } Sweet cards from under your mat, for { $bars } bar.
       *[other] Sweep { $cards } Sweet cards from under your mat, for { $bars } bars.
    }
gt_three_sweet_brief = { $cards }{ ICON("sweet") } → { $bars }{ ICON("bar") }
gt_sweet_twins_text =
    { $bars ->
        [one] Sweep { $cards } matching Sweet cards from under your mat, for { $bars } bar.
       *[other] Sweep { $cards } matching Sweet cards from under your mat, for { $bars } bars.
    }
gt_sweet_twins_brief = { ICON("sweet") }={ ICON("sweet") } → { $bars }{ ICON("bar") }
gt_some_rowdy_text =
    { $bars ->
        [one] Sweep { $fewest } to { $cards } Rowdy cards from under your mat, for { $bars } bar each.
       *[other] Sweep { $fewest } to { $cards } Rowdy cards from under your mat, for { $bars } bars each.
    }
# "ea." is "each".
gt_some_rowdy_brief =
    { $bars ->
        [one] { $fewest }–{ $cards }{ ICON("rowdy") } → { ICON("bar") } ea.
       *[other] { $fewest }–{ $cards }{ ICON("rowdy") } → { $bars }{ ICON("bar") } ea.
    }
gt_different_rowdy_text =
    { $bars ->
        [one] Sweep { $cards } different Rowdy cards from under your mat, for { $bars } bar and ${ $money }.
       *[other] Sweep { $cards } different Rowdy cards from under your mat, for { $bars } bars and ${ $money }.
    }
gt_different_rowdy_brief = { $cards }≠{ ICON("rowdy") } → { $bars }{ ICON("bar") }${ $money }
gt_browse_text =
    { $cards ->
        [one] Draw { $cards } card, and discard any { $shed }.
       *[other] Draw { $cards } cards, and discard any { $shed }.
    }
gt_browse_brief = +{ $cards }{ ICON("card") } −{ $shed }{ ICON("card") }
gt_browse_tuck_text =
    { $cards ->
        [one] Draw { $cards } card, and tuck any { $shed } under your mat with no effect.
       *[other] Draw { $cards } cards, and tuck any { $shed } under your mat with no effect.
    }
gt_browse_tuck_brief = +{ $cards }{ ICON("card") }, { $shed } to { ICON("mat") }
gt_buy_cards_text =
    { $cards ->
        [one] Buy { $cards } card off the draw pile for ${ $price }.
       *[other] Buy { $cards } cards off the draw pile for ${ $price }.
    }
gt_buy_cards_brief = ${ $price } → { $cards }{ ICON("card") }
gt_salvage_text =
    { $cards ->
        [one] Pick { $cards } discard for your hand. The other discards are shuffled back in.
       *[other] Pick { $cards } discards for your hand. The other discards are shuffled back in.
    }
gt_salvage_brief = { ICON("discard") } → { $cards }{ ICON("card") }
gt_wages_text = Earn ${ $money }.
gt_tips_text = Earn ${ $money } for each different card under your mat.
gt_tips_brief = +${ $money } per ≠{ ICON("card") }
gt_allowance_text = Top your money up to your allowance.
gt_allowance_brief = top up { ICON("coin") }
gt_allowance_refill_text = Top your money up to your allowance, and your hand up to { $cards } cards.
gt_allowance_refill_brief = top up { ICON("coin") }{ ICON("card") }

## The characters

gt_ability_augustus = An empty hand refills for free.
gt_ability_violet = Collecting { $bars } or more bars at once earns a card.
gt_ability_charlie = Every sweep earns a free step.
gt_ability_mike = Two Rowdy cards in one turn earn a third action.
gt_ability_veruca = Every draw brings one extra card.
gt_ability_allowance = Allowance ${ $money }.

## Stand-ins: our own guesses at what was never published. $what is a list of those below.

gt_stand_ins = Stand-ins, which may differ from the printed game: { $what }.
gt_stand_in_some_cards = how many copies of some cards are in the deck
gt_stand_in_some_allowances = some allowances
gt_stand_in_some_bars = some numbers of bars and tickets
gt_stand_in_deck = how many copies of each card are in the deck
gt_stand_in_allowances = the allowances
gt_stand_in_bars = the numbers of bars and tickets
gt_stand_in_all = every number

## How to play. A paragraph's `term` is shown in bold, and must be how it begins.

gt_manual_aim_title = The aim
gt_manual_aim = A few of the chocolate bars in the pile hide a Golden Ticket. Collect as many bars as you can: each one is another chance. When the pile runs out everyone unwraps, and everyone with a ticket wins.
gt_manual_start_title = The start
gt_manual_start = Everyone begins in the Classroom with their allowance and { $dealt } secret cards. Wonka waits at the Factory Gates. The first player discards { $first } cards, and each of the others discards { $later }.
gt_manual_turn_title = Your turn
gt_manual_turn = You have two actions. Each can be any of these three, and both can be the same.
gt_manual_play = { gt_manual_play.term } it does what it says, and stays under your mat.
    .term = Play a card:
gt_manual_walk = { gt_manual_walk.term } step up, down, left or right. The card’s own effect is lost.
    .term = Discard a card to move:
gt_manual_refill = { gt_manual_refill.term } with fewer than { $cards } cards, draw until you hold { $cards }.
    .term = Refill:
gt_manual_arrive = Whenever you arrive at a place, on foot or by a card, you may use it at no cost in actions. To use it again you have to arrive again.
gt_manual_wonka_title = Wonka
gt_manual_wonka =
    { $bars ->
        [one] End your turn where Wonka stands and he hands you a bar. Then the die sends him to one of the nine places.
       *[other] End your turn where Wonka stands and he hands you { $bars } bars. Then the die sends him to one of the nine places.
    }
gt_manual_sweeping_title = Sweeping
gt_manual_sweeping = Played cards pile up under your mat in three families: Sweet, Rowdy and Mystery. Some places sweep them off to the discard pile and pay you for it, so most cards work for you twice.
gt_manual_reveal_title = The reveal
gt_manual_reveal = The moment the last bar is taken, play stops and all bars are opened. A player who finds more than one ticket may give the spares to players with none, who then win too.
gt_manual_side_b_title = Side B
gt_manual_side_b = Every place has a second side with another effect. Flip City Square first; with it flipped, any of the others may be flipped too.

## Our rulings

gt_ruling_wonka = Wonka moves only after a gift. An option moves him after every turn.
gt_ruling_tickets = Playing with more tickets does not change the number of bars.
gt_ruling_bank = The bank never runs out of money.
gt_ruling_die = The die shows 1 to 9, equally often.
gt_ruling_empty_pile = An empty draw pile is remade from the discards. If a turn starts with both piles and every hand empty, the cards under all mats become the draw pile.
gt_ruling_veruca = Veruca is dealt { $dealt } cards like everyone else.
gt_ruling_pass = With an empty hand and nothing to draw, a refill is a pass.
gt_ruling_effect = A played card’s effect is not optional.
gt_ruling_corner = Wonka does not occupy a corner, for the Fizzy Lifting Drink.
gt_ruling_cup = A Triple-Cream Cup counts as one of its own three cards, and can sweep itself.
gt_ruling_exploding = An Exploding Candy can be aimed at any other player, and only that player can block it.
gt_ruling_sizzler = A Slugworth Sizzler also hits the player who plays it, first.
gt_ruling_fudge = Fickelgruber’s Fudge puts the card it takes into your hand.
gt_ruling_chewing_gum = Three-Course Chewing Gum must move you to a different place.
gt_ruling_sweep = A sweep of any number takes one card at least.
gt_ruling_one_card = Where two cards are to be discarded, tucked or taken and there is only one, one will do.
gt_ruling_augustus = Augustus refills as soon as his last card is laid, before its effect. It still counts as his last card.
gt_ruling_spare_ticket = A spare ticket can go only to a player who has none.

## Tips for a first game

gt_tip_opening = Keep cards that give bars or money. Cards that need something special first are easy to let go.
# "Play" and "Walk" are what the button and the place's mark say.
gt_tip_action = Tap a card. Then press Play for its effect, or tap a place marked Walk to discard it and walk there.
gt_tip_visit = Using a place is free: it never costs an action.
gt_tip_go = Each glowing place shows what it would give you.
gt_tip_target = Tap one of the other players.
gt_tip_sweep = These are the cards you have played. Sweeping cashes them in.
gt_tip_discard = Pairs are worth more than singles, so try to keep them together.
gt_tip_tuck = Tucked cards do nothing now, but you can sweep them later.
gt_tip_block = Blocking costs no action, and the card goes under your mat to be swept later.
gt_tip_join = Joining is free bars, and costs no action.
gt_tip_give = A card you don’t want is worth ${ $money } here, but your rival gets to use it.
gt_tip_ability = This is your character’s ability. It is free.

## What a seat can answer once and for all, with Always, Ask or Never

gt_standing_block = Block an Exploding Candy
gt_standing_join = Join in with Gumdrops
gt_standing_ability = Take free cards
