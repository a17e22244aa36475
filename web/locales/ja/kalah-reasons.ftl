### The notes on these messages are in ../en/kalah-reasons.ftl.

missed-win = { $pit }番は、目の前の勝ちを逃します。
allowed-win =
    { $mover ->
        [near] { $pit }番だと、相手がすぐに勝ちます。
       *[far] { $pit }番だと、あなたがすぐに勝てます。
    }
allowed-later-win =
    { $mover ->
        [near] { $pit }番だと、相手が先に列を空にできます。
       *[far] { $pit }番だと、あなたが先に列を空にできます。
    }
ended-too-soon =
    { $mover ->
        [near] { $pit }番では、終わるのが早すぎます。残りの{ $stones }個は相手のものです。
       *[far] { $pit }番では、終わるのが早すぎます。残りの{ $stones }個はあなたのものです。
    }
missed-extra-turn = { $pit }番は、「もう1回」を逃します。
allowed-extra-turn =
    { $mover ->
        [near] { $pit }番だと、相手が「もう1回」できます。
       *[far] { $pit }番だと、あなたが「もう1回」できます。
    }
allowed-extra-turns =
    { $mover ->
        [near] { $pit }番だと、相手の「もう1回」が{ $count }回続きます。
       *[far] { $pit }番だと、あなたの「もう1回」が{ $count }回続きます。
    }
missed-capture = { $pit }番は、{ $stones }個の横取りを逃します。
missed-later-captures = { $pit }番は、あとで{ $stones }個を横取りするチャンスを逃します。
allowed-capture =
    { $mover ->
        [near] { $pit }番だと、相手に{ $stones }個を横取りされます。
       *[far] { $pit }番だと、あなたが{ $stones }個を横取りできます。
    }
allowed-later-captures =
    { $mover ->
        [near] { $pit }番だと、あとで相手に{ $stones }個を横取りされます。
       *[far] { $pit }番だと、あとであなたが{ $stones }個を横取りできます。
    }
taken-first =
    { $side ->
        [near] まず、あなたの{ $pit }番です。
       *[far] まず、相手の{ $pit }番です。
    }
then-captured =
    { $mover ->
        [near] { $pit }番のあと{ $stones }個を横取りされ、あなたの列は{ $row }個になります。
       *[far] { $pit }番のあと{ $stones }個を横取りでき、相手の列は{ $row }個になります。
    }
missed-sowing =
    { $mover ->
        [near] { $pit }番だと、このあと大穴にまく石は、{ $stones }個ではなく{ $instead }個です。
       *[far] { $pit }番だと、このあと相手が大穴にまく石は、{ $stones }個ではなく{ $instead }個です。
    }
allowed-sowing =
    { $mover ->
        [near] { $pit }番だと、このあと相手は大穴に、{ $instead }個ではなく{ $stones }個まきます。
       *[far] { $pit }番だと、このあとあなたは大穴に、{ $instead }個ではなく{ $stones }個まきます。
    }
missed-row =
    { $mover ->
        [near] { $pit }番は、相手の列を空にさせて、{ $stones }個を残すチャンスを逃します。
       *[far] { $pit }番は、あなたの列を空にさせて、{ $stones }個を残すチャンスを逃します。
    }
kept-fewer =
    { $mover ->
        [near] { $pit }番だと、最後にあなたの列に残るのは、{ $stones }個ではなく{ $instead }個です。
       *[far] { $pit }番だと、最後に相手の列に残るのは、{ $stones }個ではなく{ $instead }個です。
    }
allowed-row =
    { $mover ->
        [near] { $pit }番だと、あなたの列が先に空になり、残りの{ $stones }個は相手のものです。
       *[far] { $pit }番だと、相手の列が先に空になり、残りの{ $stones }個はあなたのものです。
    }
fed-their-row =
    { $mover ->
        [near] { $pit }番は、相手の列に石を{ $stones }個わたします。
       *[far] { $pit }番は、あなたの列に石を{ $stones }個わたします。
    }
no-plain-reason = { $pit }番の損は、ずっと先でわかります。

show-me-why = 理由を見る
after-the-mistake = 実際の{ $pit }番だと…
after-the-better = もっとよい手は、{ $pit }番。
both-play-well = ここからは、おたがいにいちばんよい手で進めます。
moment-captured =
    { $side ->
        [near] あなたが{ $stones }個を横取りします。
       *[far] 相手が{ $stones }個を横取りします。
    }
moment-fewer-captured =
    { $side ->
        [near] あなたの横取りは、{ $stones }個だけです。
       *[far] 相手の横取りは、{ $stones }個だけです。
    }
moment-no-capture =
    { $side ->
        [near] あなたの横取りは、ありません。
       *[far] 相手の横取りは、ありません。
    }
moment-sown =
    { $side ->
        [near] あなたは大穴に{ $stones }個まきました。
       *[far] 相手は大穴に{ $stones }個まきました。
    }
moment-left =
    { $side ->
        [near] 相手の列が空になり、残りの{ $stones }個はあなたのものです。
       *[far] あなたの列が空になり、残りの{ $stones }個は相手のものです。
    }
moment-fewer-left =
    { $side ->
        [near] 最後にあなたの列に残るのは、{ $stones }個だけです。
       *[far] 最後に相手の列に残るのは、{ $stones }個だけです。
    }
moment-none-left =
    { $side ->
        [near] あなたの列には、1個も残りません。
       *[far] 相手の列には、1個も残りません。
    }
moment-extra-turns =
    { $side ->
        [near] あなたの「もう1回」は{ $count }回です。
       *[far] 相手の「もう1回」は{ $count }回です。
    }
moment-no-extra-turn =
    { $side ->
        [near] あなたの「もう1回」は、ありません。
       *[far] 相手の「もう1回」は、ありません。
    }
moment-row =
    { $side ->
        [near] あなたの列は{ $stones }個です。
       *[far] 相手の列は{ $stones }個です。
    }
moment-won =
    { $side ->
        [near] あなたの勝ちです。
       *[far] 相手の勝ちです。
    }
moment-goes-on = 勝負は、まだ続きます。

where-stones-go = 石の数（あなた：相手）
as-played = { $pit }番のあと
at-best = よい手のあと
way-sown = 大穴にまく
way-captured = 横取り
way-left = 最後に残る
lesson-on-this = レッスン：{ $title }

merit-wins = これで、勝ちが決まります。
merit-extra-turn = 「もう1回」できます。
merit-captures = { $stones }個を横取りできます。
merit-stops-win = 相手が列を空にするのをふせぎます。
merit-stops-capture = { $stones }個の横取りを、ふせぎます。
merit-stops-extra-turn = 相手の「もう1回」を、ふせぎます。
merit-threatens = 次に、{ $stones }個の横取りをねらえます。
merit-keeps = 終わりまで、{ $stones }個を自分の列に残せます。
merit-stores = 大穴に{ $stones }個入ります。
merit-farthest = いちばん遠い穴が、空になります。
merit-far-off = よさがわかるのは、何手か先です。
