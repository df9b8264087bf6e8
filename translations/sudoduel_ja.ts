<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP">
<context>
    <name>AccessibleCell</name>
    <message>
        <source>%1, row %2, column %3</source>
        <extracomment>Spoken. %1 is what a cell holds; it comes first, so that a player can move on without waiting.</extracomment>
        <translation>%1、%2行目、%3列目</translation>
    </message>
</context>
<context>
    <name>AdviceWording</name>
    <message>
        <source>Next time: %1</source>
        <extracomment>%1 is a player, and %2 advice for them.</extracomment>
        <translation>次回のヒント：%1</translation>
    </message>
    <message>
        <source>For %1: %2</source>
        <translation>%1へ：%2</translation>
    </message>
    <message>
        <source>Nothing held you up for long. To gain speed, follow one digit through all nine boxes.</source>
        <translation>大きく止まった場面はありません。さらに速くなるには、1つの数字を9つのブロックで順に追いましょう。</translation>
    </message>
    <message numerus="yes">
        <source>Check the row, column and box before you place. %n slip(s) kept you frozen for %1.</source>
        <translation>
            <numerusform>入力の前に行・列・ブロックを確かめましょう。%n回のミスで%1フリーズしました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Try %1 when its card lights up. It was ready for %2, and waiting for you.</source>
        <translation>カードが光ったら%1を使ってみましょう。%2の間、使える状態でした。</translation>
    </message>
    <message>
        <source>Use %1 as soon as its card lights up. It lay ready for %2 in all.</source>
        <translation>カードが光ったらすぐ%1を使いましょう。合計%2の間、使える状態でした。</translation>
    </message>
    <message>
        <source>When you are stuck, ask where a digit fits in a box. At %1 you searched for %2, and the %3 could only go in row %4, column %5.</source>
        <extracomment>%1 is a time in the match and %2 a length of time.</extracomment>
        <translation>行き詰まったら、ブロックの中で数字が入る場所を探しましょう。%1に%2迷いましたが、%3は%4行目、%5列目にしか入りませんでした。</translation>
    </message>
</context>
<context>
    <name>ArgumentWording</name>
    <message>
        <source>Every way to go on from %2 in %1 ends in a contradiction, but there are too many to tell.</source>
        <translation>%1を%2とすると必ず矛盾しますが、場合が多すぎて示せません。</translation>
    </message>
    <message>
        <source>No named pattern helps here, so try a candidate and see it fail.</source>
        <translation>名前のある手筋は使えないので、候補を1つ試して矛盾を確かめます。</translation>
    </message>
    <message>
        <source>A diamond is supposed. The discs are then true, and the rings false.</source>
        <translation>ひし形は仮定です。そのとき丸は真、輪は偽になります。</translation>
    </message>
    <message>
        <source>Suppose %1 were %2.</source>
        <translation>%1が%2だと仮定します。</translation>
    </message>
    <message>
        <source>Now try the case that %1 is %2.</source>
        <translation>次に、%1が%2の場合を考えます。</translation>
    </message>
    <message>
        <source>That leaves only %1 there.</source>
        <translation>そこに残るのは%1だけです。</translation>
    </message>
    <message>
        <source>The only place left for %2 in %3 is then %1.</source>
        <translation>すると、%3で%2が入るのは%1だけです。</translation>
    </message>
    <message>
        <source>Then %1 is not %2, because it sees %3.</source>
        <translation>すると%1からは%3が見えるので、%2は入りません。</translation>
    </message>
    <message>
        <source>But now %1 has no place for %2.</source>
        <translation>しかし、これでは%1に%2の入る場所がありません。</translation>
    </message>
    <message>
        <source>But now %1 and %2 are both %3, in %4.</source>
        <translation>しかし、これでは%4で%1と%2がどちらも%3になってしまいます。</translation>
    </message>
    <message>
        <source>That shows that %1 cannot be %2.</source>
        <translation>これで%1は%2ではないと分かります。</translation>
    </message>
</context>
<context>
    <name>BinaryExplanation</name>
    <message>
        <source>water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>air</source>
        <translation>空気</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>%1行目</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>%1列目</translation>
    </message>
    <message>
        <source>Try %1 here, and then %2. One of them goes wrong in %3.</source>
        <translation>ここに%1、次に%2を入れてみましょう。どちらかは%3で矛盾します。</translation>
    </message>
    <message>
        <source>So %1 is %2.</source>
        <translation>したがって、%1は%2です。</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1は%2です</translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s) together</source>
        <translation>
            <numerusform>%n個のルールの組み合わせ</numerusform>
        </translation>
    </message>
    <message>
        <source>Half of each</source>
        <translation>半分ずつ</translation>
    </message>
    <message>
        <source>Never three alike</source>
        <translation>3連続は禁止</translation>
    </message>
    <message>
        <source>No two lines alike</source>
        <translation>同じ並びは禁止</translation>
    </message>
    <message>
        <source>The water that is missing</source>
        <translation>足りない水</translation>
    </message>
    <message>
        <source>The total is reached</source>
        <translation>合計に到達</translation>
    </message>
    <message>
        <source>Water finds its level</source>
        <translation>水面は水平に</translation>
    </message>
    <message>
        <source>Air stays on top</source>
        <translation>空気は上に</translation>
    </message>
    <message>
        <source>the tank of %1</source>
        <translation>%1の水槽</translation>
    </message>
    <message>
        <source>Half of %1 must be %2.</source>
        <translation>%1の半分は%2でなければなりません。</translation>
    </message>
    <message>
        <source>The three cells from %1 to %2 cannot all be %3.</source>
        <translation>%1から%2までの3マスをすべて%3にはできません。</translation>
    </message>
    <message>
        <source>There must be a difference between %1 and %2.</source>
        <translation>%1と%2は違う並びでなければなりません。</translation>
    </message>
    <message numerus="yes">
        <source>There must be %n cell(s) of water in %1.</source>
        <translation>
            <numerusform>%1には水が%nマス必要です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There can be only %n cell(s) of water in %1.</source>
        <translation>
            <numerusform>%1に入る水は%nマスまでです。</numerusform>
        </translation>
    </message>
    <message>
        <source>Water at %1 fills its tank up to that level.</source>
        <translation>%1が水なら、その水槽は同じ高さまで水で満たされます。</translation>
    </message>
    <message>
        <source>Air at %1 leaves its tank dry from that level up.</source>
        <translation>%1が空気なら、その水槽の同じ高さから上に水はありません。</translation>
    </message>
    <message>
        <source>Suppose %1 were %2.</source>
        <translation>%1が%2だと仮定します。</translation>
    </message>
    <message>
        <source>Now try the case that %1 is %2.</source>
        <translation>次に、%1が%2の場合を考えます。</translation>
    </message>
    <message>
        <source>That can no longer hold.</source>
        <translation>しかし、これが成り立たなくなります。</translation>
    </message>
    <message>
        <source>That puts %2 in %1.</source>
        <translation>よって、%1には%2が入ります。</translation>
    </message>
    <message>
        <source>No short argument was found here. Only trying a great many cases shows what this cell holds.</source>
        <translation>ここでは短い説明が見つかりませんでした。このマスの答えは、非常に多くの場合を試さないと分かりません。</translation>
    </message>
</context>
<context>
    <name>BinaryRules</name>
    <message>
        <source>Half of every row and column is 0, and half is 1.</source>
        <translation>どの行・列も、半分が0、半分が1です。</translation>
    </message>
    <message>
        <source>Three in a row are never alike.</source>
        <translation>同じ数字は3つ連続しません。</translation>
    </message>
    <message>
        <source>No two rows are the same, and no two columns.</source>
        <translation>行どうし、列どうしで同じ並びにはなりません。</translation>
    </message>
    <message>
        <source>In this puzzle, lines may repeat.</source>
        <translation>この問題では、同じ並びの行や列があってもかまいません。</translation>
    </message>
    <message>
        <source>Each number counts the water in its row or column.</source>
        <translation>数字は、その行や列にある水のマスの数です。</translation>
    </message>
    <message>
        <source>Water fills a tank from the bottom, and is level across all of it.</source>
        <translation>水は水槽の底からたまり、水面は水槽全体で同じ高さになります。</translation>
    </message>
    <message>
        <source>Marking air is up to you.</source>
        <translation>空気の印は付けても付けなくてもかまいません。</translation>
    </message>
    <message>
        <source>Click, or %1</source>
        <translation>クリック、または%1</translation>
    </message>
    <message>
        <source>Next value</source>
        <translation>次の値</translation>
    </message>
    <message>
        <source>Put %1</source>
        <translation>%1を入れる</translation>
    </message>
    <message>
        <source>Right-click, or %1</source>
        <translation>右クリック、または%1</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>塗る</translation>
    </message>
    <message>
        <source>Drag, or %1 + move</source>
        <translation>ドラッグ、または%1 + 移動</translation>
    </message>
</context>
<context>
    <name>BinarySpeech</name>
    <message>
        <source>empty</source>
        <translation>空き</translation>
    </message>
    <message>
        <source>clue %1</source>
        <translation>初期数字 %1</translation>
    </message>
    <message>
        <source>tank %1</source>
        <translation>水槽 %1</translation>
    </message>
    <message>
        <source>marked wrong</source>
        <translation>間違いの印あり</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>%1, total %2</source>
        <extracomment>Spoken. %1 is &quot;row 3&quot; or &quot;column 3&quot;, and %2 its number of water cells.</extracomment>
        <translation>%1、合計 %2</translation>
    </message>
    <message>
        <source>%1, total %2, met</source>
        <translation>%1、合計 %2、達成</translation>
    </message>
    <message>
        <source>%1, total %2, too much water</source>
        <translation>%1、合計 %2、水が多すぎます</translation>
    </message>
    <message>
        <source>the hint is about this cell</source>
        <translation>ヒントの対象マス</translation>
    </message>
    <message>
        <source>part of the hint</source>
        <translation>ヒントに関係するマス</translation>
    </message>
    <message>
        <source>easiest to fill in</source>
        <translation>最も埋めやすい</translation>
    </message>
    <message>
        <source>next easiest to fill in</source>
        <translation>次に埋めやすい</translation>
    </message>
</context>
<context>
    <name>CellSpeech</name>
    <message>
        <source>hidden clue</source>
        <translation>隠された初期数字</translation>
    </message>
    <message>
        <source>hidden entry</source>
        <translation>隠された入力</translation>
    </message>
    <message>
        <source>hidden, empty</source>
        <translation>隠された空きマス</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空き</translation>
    </message>
    <message numerus="yes">
        <source>empty, jotting(s) %1</source>
        <extracomment>Spoken. %1 lists %n digits.</extracomment>
        <translation>
            <numerusform>空き、メモ %1</numerusform>
        </translation>
    </message>
    <message>
        <source>clue %1</source>
        <translation>初期数字 %1</translation>
    </message>
    <message>
        <source>entry %1</source>
        <translation>入力 %1</translation>
    </message>
</context>
<context>
    <name>CheckMessage</name>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%nマス</numerusform>
        </translation>
    </message>
    <message>
        <source>The centre marks leave out the answer in %1.</source>
        <translation>%1の中央メモに答えが含まれていません。</translation>
    </message>
    <message>
        <source>Some marks are wrong</source>
        <translation>メモに誤りがあります</translation>
    </message>
    <message>
        <source>Rewind goes back to just before that. Repair puts every candidate back there.</source>
        <translation>巻き戻すとその直前に戻ります。修復するとそのマスの候補をすべて戻します。</translation>
    </message>
    <message numerus="yes">
        <source>%n wrong entries</source>
        <translation>
            <numerusform>間違いが%n個</numerusform>
        </translation>
    </message>
    <message>
        <source>Rewind goes back to just before the first of them. Repair removes them, with whatever rested on them, and keeps the rest.</source>
        <translation>「巻き戻す」は最初の間違いの直前に戻ります。「修復」は間違いとそれに基づく入力を消し、ほかは残します。</translation>
    </message>
    <message>
        <source>Nothing changed</source>
        <translation>変更はありません</translation>
    </message>
    <message>
        <source>Every empty cell has its marks. Those that you ruled out yourself stay out.</source>
        <translation>すべての空きマスにメモがあります。自分で消した候補はそのままです。</translation>
    </message>
    <message>
        <source>You are at the bookmark.</source>
        <translation>いまはしおりの位置です。</translation>
    </message>
    <message>
        <source>Everything that you have entered is right.</source>
        <translation>ここまでの入力はすべて正解です。</translation>
    </message>
    <message>
        <source>Marks filled in</source>
        <translation>メモを記入しました</translation>
    </message>
    <message>
        <source>Rewound</source>
        <translation>巻き戻しました</translation>
    </message>
    <message>
        <source>Repaired</source>
        <translation>修復しました</translation>
    </message>
    <message>
        <source>Back at the bookmark</source>
        <translation>しおりに戻りました</translation>
    </message>
    <message>
        <source>Entries removed: %1.</source>
        <translation>消した入力：%1。</translation>
    </message>
    <message>
        <source>Entries put back: %1.</source>
        <translation>戻した入力：%1。</translation>
    </message>
    <message>
        <source>Marks changed: %1.</source>
        <translation>変更したメモ：%1。</translation>
    </message>
</context>
<context>
    <name>CheckingWording</name>
    <message>
        <source>On request</source>
        <translation>手動</translation>
    </message>
    <message>
        <source>Clashes</source>
        <translation>重複</translation>
    </message>
    <message>
        <source>Wrong entries, after a moment</source>
        <translation>間違いを少し後に</translation>
    </message>
    <message>
        <source>Wrong entries, at once</source>
        <translation>間違いをすぐに</translation>
    </message>
</context>
<context>
    <name>CoachWording</name>
    <message>
        <source>The rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Last cell</source>
        <translation>最後のマス</translation>
    </message>
    <message>
        <source>Hidden single in a box</source>
        <translation>ブロックの隠れシングル</translation>
    </message>
    <message>
        <source>Hidden single in a line</source>
        <translation>行・列の隠れシングル</translation>
    </message>
    <message>
        <source>Naked single</source>
        <translation>ネイキッドシングル</translation>
    </message>
    <message>
        <source>Pencil marks</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>リンク</translation>
    </message>
    <message>
        <source>%1 ×%2</source>
        <extracomment>%1 is a technique, and %2 how many moves needed it.</extracomment>
        <translation>%1 ×%2</translation>
    </message>
    <message>
        <source>The moves needed: %1.</source>
        <extracomment>Between the items of a list.</extracomment>
        <translation>必要だった手筋：%1。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Most time lost: %1, about %2.</source>
        <extracomment>%1 is a technique, and %2 a time such as 1:20.</extracomment>
        <translation>最も時間を失った手筋：%1、約%2。</translation>
    </message>
    <message>
        <source>Drill: %1</source>
        <extracomment>A button. %1 is a technique.</extracomment>
        <translation>ドリル：%1</translation>
    </message>
    <message>
        <source>This has cost you hints or time lately</source>
        <translation>最近ヒントや時間がかかった手筋です</translation>
    </message>
    <message>
        <source>This was shaky last time</source>
        <translation>前回はあやふやでした</translation>
    </message>
    <message>
        <source>A few positions to keep it fresh</source>
        <translation>忘れないように少し復習</translation>
    </message>
    <message>
        <source>and easier steps</source>
        <translation>ほか易しい手筋</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Two players race on one Sudoku.</source>
        <translation>2人で同じ数独を解いて速さを競います。</translation>
    </message>
    <message>
        <source>Puzzles to practise on, or a replay; - for standard input.</source>
        <translation>練習する問題、またはリプレイ。- で標準入力。</translation>
    </message>
    <message>
        <source>Print the puzzles of FILE to a PDF, with no window; - for standard output.</source>
        <translation>ウィンドウを開かずに FILE の問題をPDFに出力します。- で標準出力。</translation>
    </message>
    <message>
        <source>FILE cannot be used with --host, --join or --lobby. To host on a puzzle, give --puzzle.</source>
        <translation>FILE は --host、--join、--lobby と併用できません。問題を指定してホストするには --puzzle を使ってください。</translation>
    </message>
    <message>
        <source>--pdf needs a file to write, and a FILE of puzzles.</source>
        <translation>--pdf には、出力先のファイルと問題の FILE が必要です。</translation>
    </message>
</context>
<context>
    <name>DataFolder</name>
    <message>
        <source>%1 could not be saved: %2.</source>
        <translation>%1を保存できませんでした：%2。</translation>
    </message>
    <message>
        <source>Another SudoDuel is running. This one keeps replays and practice games, but no settings, rating or best scores, and cannot rejoin a match after a crash.</source>
        <translation>別のSudoDuelが起動中です。こちらはリプレイと練習は保存しますが、設定・レーティング・最高記録は保存せず、異常終了後に対戦へ復帰できません。</translation>
    </message>
    <message>
        <source>%1 cannot be written, so what you play and change may not be kept. Is it read-only, or the disk full?</source>
        <translation>%1に書き込めないため、プレイ内容や変更が保存されないことがあります。読み取り専用か、ディスクがいっぱいではありませんか？</translation>
    </message>
    <message>
        <source>Windows keeps that name for a device, so choose another</source>
        <translation>この名前は Windows がデバイス用に予約しています。別の名前にしてください</translation>
    </message>
    <message>
        <source>another program has it open, so close it there</source>
        <translation>別のプログラムが開いています。そちらで閉じてください</translation>
    </message>
</context>
<context>
    <name>DatabaseFile</name>
    <message>
        <source>it is cut short</source>
        <translation>途中で切れています</translation>
    </message>
    <message>
        <source>There is no database to back up.</source>
        <translation>バックアップするデータベースがありません。</translation>
    </message>
    <message>
        <source>This is not a SudoDuel lobby&apos;s database, and was left as it is.</source>
        <translation>SudoDuelのロビーのデータベースではないため、変更していません。</translation>
    </message>
    <message>
        <source>the lobby&apos;s key is missing</source>
        <translation>ロビーの鍵がありません</translation>
    </message>
    <message>
        <source>The database has version %1, from a newer SudoDuel, and was left as it is. Update this program.</source>
        <translation>データベースはバージョン%1で、より新しいSudoDuelのものであるため、変更していません。このプログラムを更新してください。</translation>
    </message>
    <message>
        <source>The database could not be brought to version %1 (%2). Nothing in it was lost.</source>
        <translation>データベースをバージョン%1に更新できませんでした（%2）。内容は失われていません。</translation>
    </message>
    <message>
        <source>This backup could not be made (%1), so the database was not updated.</source>
        <translation>このバックアップを作成できなかったため（%1）、データベースは更新していません。</translation>
    </message>
    <message>
        <source>Another program has locked the database. Close it, and try again.</source>
        <translation>別のプログラムがデータベースをロックしています。それを閉じてからやり直してください。</translation>
    </message>
    <message>
        <source>The database is damaged (%1), and was left as it is. Restore a backup, or move it away to start afresh.</source>
        <translation>データベースが壊れているため（%1）、変更していません。バックアップから復元するか、別の場所へ移して始め直してください。</translation>
    </message>
    <message>
        <source>The database cannot be written (%1). Check that it and its folder are not read-only, and that the disk is not full.</source>
        <translation>データベースに書き込めません（%1）。ファイルやフォルダーが読み取り専用でないか、ディスクがいっぱいでないか確認してください。</translation>
    </message>
    <message>
        <source>No lobby has run with this data folder.</source>
        <translation>このデータフォルダーでロビーが実行されたことはありません。</translation>
    </message>
</context>
<context>
    <name>DownloadPage</name>
    <message>
        <source>en</source>
        <extracomment>The code of the language that this is translated into.</extracomment>
        <translation>ja</translation>
    </message>
    <message>
        <source>Get SudoDuel</source>
        <translation>SudoDuel を入手</translation>
    </message>
    <message>
        <source>There is nothing here at the moment. Ask whoever gave you this address.</source>
        <translation>今は何もありません。このアドレスを教えてくれた人に聞いてください。</translation>
    </message>
    <message>
        <source>The first file is the one for your computer.</source>
        <translation>最初のファイルがお使いのパソコン用です。</translation>
    </message>
    <message>
        <source>If your system is not listed, ask whoever gave you this address. The game does not run on phones.</source>
        <translation>お使いの OS が一覧になければ、このアドレスを教えてくれた人に聞いてください。スマートフォンでは動きません。</translation>
    </message>
    <message>
        <source>If your browser asks, keep the file. Then start SudoDuel and press Play, to see everyone here.</source>
        <translation>ブラウザーに確認されたら、ファイルを保存してください。SudoDuel を開いて「対戦」を押すと、ここにいる人が表示されます。</translation>
    </message>
    <message>
        <source>If Windows says that it protected your PC, press “More info” and “Run anyway”. When its firewall asks, allow access.</source>
        <translation>「Windows によって PC が保護されました」と出たら、「詳細情報」→「実行」を押します。ファイアウォールに確認されたら、アクセスを許可してください。</translation>
    </message>
    <message>
        <source>Windows</source>
        <translation>Windows</translation>
    </message>
    <message>
        <source>Open it to install the game. It needs no administrator.</source>
        <translation>開くとゲームがインストールされます。管理者権限は不要です。</translation>
    </message>
    <message>
        <source>Windows, without installing</source>
        <translation>Windows（インストール不要）</translation>
    </message>
    <message>
        <source>Right-click it and choose “Extract All”, then open sudoduel.exe in the new folder.</source>
        <translation>右クリックして「すべて展開」を選び、できたフォルダーの sudoduel.exe を開きます。</translation>
    </message>
    <message>
        <source>Linux</source>
        <translation>Linux</translation>
    </message>
    <message>
        <source>Unpack it, and run bin/sudoduel in the new folder.</source>
        <translation>展開して、できたフォルダーの bin/sudoduel を実行します。</translation>
    </message>
    <message>
        <source>Linux, as one file</source>
        <translation>Linux（単一ファイル）</translation>
    </message>
    <message>
        <source>In its properties, allow it to run as a program. Then open it.</source>
        <translation>プロパティでプログラムとしての実行を許可してから開きます。</translation>
    </message>
    <message>
        <source>Debian 12</source>
        <translation>Debian 12</translation>
    </message>
    <message>
        <source>Installing it may need the internet. In its folder, run: %1</source>
        <translation>インストールにはインターネットが必要な場合があります。保存先のフォルダーで実行：%1</translation>
    </message>
    <message>
        <source>A lobby for Debian 12</source>
        <translation>Debian 12 用のロビー</translation>
    </message>
    <message>
        <source>For a server. You do not need it to play.</source>
        <translation>サーバー用です。遊ぶだけなら不要です。</translation>
    </message>
    <message>
        <source>Source code</source>
        <translation>ソースコード</translation>
    </message>
    <message>
        <source>Of the libraries in these packages. You do not need it to play.</source>
        <translation>各パッケージに含まれるライブラリのものです。遊ぶだけなら不要です。</translation>
    </message>
</context>
<context>
    <name>ExerciseWording</name>
    <message>
        <source>Not that one</source>
        <translation>それは違います</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>もう一度どうぞ</translation>
    </message>
    <message>
        <source>That is the move</source>
        <translation>これが正解です</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>正解！</translation>
    </message>
    <message>
        <source>The outlined cell is called %1, after its row and column. Its units, which are shaded, are %2.</source>
        <translation>枠で囲まれたマスは、行（r）と列（c）から%1と呼ばれます。色の付いたそのユニットは%2です。</translation>
    </message>
    <message>
        <source>They hold %1 already, so the cell can only be %2.</source>
        <translation>そこにはすでに%1があるので、このマスに入るのは%2だけです。</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>あなたの番です</translation>
    </message>
    <message>
        <source>Select the cell, then press the digit.</source>
        <translation>マスを選んでから数字を押します。</translation>
    </message>
    <message>
        <source>To strike a candidate, select its cell, then press its digit.</source>
        <translation>候補を消すには、そのマスを選んでから数字を押します。</translation>
    </message>
    <message>
        <source>A nudge</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Now make the move</source>
        <translation>では、その手を指しましょう</translation>
    </message>
    <message>
        <source>Look at the shaded cells: %1.</source>
        <extracomment>%1 is a list such as &quot;row 4 and box 5&quot;.</extracomment>
        <translation>色の付いたマスを見ましょう：%1。</translation>
    </message>
    <message>
        <source>Look only at the candidates for %1.</source>
        <extracomment>%1 is a digit, or a list of them.</extracomment>
        <translation>%1の候補だけに注目しましょう。</translation>
    </message>
    <message>
        <source>%1 had only two candidates, which is a strong link. It is not %2, so it is %3.</source>
        <translation>%1の候補は2つだけで、これは強リンクです。%2ではないので%3です。</translation>
    </message>
    <message>
        <source>In %1, the digit %2 had only two places, which is a strong link. It is not in %3, so it is in %4.</source>
        <translation>%1で%2が入る場所は2つだけで、これは強リンクです。%3ではないので%4に入ります。</translation>
    </message>
    <message>
        <source>%1 is filled already. Select an empty cell first.</source>
        <translation>%1はもう埋まっています。先に空きマスを選んでください。</translation>
    </message>
    <message>
        <source>%1 has no candidate %2 to strike.</source>
        <translation>%1には消せる候補%2がありません。</translation>
    </message>
    <message>
        <source>Select the outlined cell first.</source>
        <translation>先に枠で囲まれたマスを選んでください。</translation>
    </message>
    <message>
        <source>%1 is indeed %2, but for another reason than this lesson&apos;s. That costs nothing.</source>
        <translation>%1は確かに%2ですが、このレッスンとは別の理由によります。ミスにはなりません。</translation>
    </message>
    <message>
        <source>%1 cannot be %2: %3 has that digit already, in %4.</source>
        <translation>%1に%2は入りません。%3の%4にすでにあります。</translation>
    </message>
    <message>
        <source>A %2 in %1 breaks no rule yet, but nothing forces it, and it is not that cell&apos;s answer.</source>
        <translation>%1の%2はまだルール違反ではありませんが、根拠がなく、このマスの答えでもありません。</translation>
    </message>
    <message>
        <source>%1 will turn out to be %2, but nothing on the board forces that yet.</source>
        <translation>%1は最終的に%2になりますが、今の盤面にはまだその根拠がありません。</translation>
    </message>
    <message>
        <source>%1 is %2 in the solution, so that candidate must stay.</source>
        <translation>%1の答えは%2なので、その候補は消せません。</translation>
    </message>
    <message>
        <source>%1 is indeed not %2, but this technique does not show it.</source>
        <translation>%1は確かに%2ではありませんが、この解法からは分かりません。</translation>
    </message>
    <message>
        <source>You are close: that candidate is part of the pattern. What does the pattern rule out?</source>
        <translation>惜しい！その候補はパターンの一部です。パターンは何を除外するでしょう？</translation>
    </message>
    <message>
        <source>Here it rules %1 out of no cell at all, so try another digit.</source>
        <translation>ここではどのマスからも%1は消せません。別の数字を試しましょう。</translation>
    </message>
    <message>
        <source>The digit is right, but the cell is not.</source>
        <translation>数字は合っていますが、マスが違います。</translation>
    </message>
    <message>
        <source>This one does not count: it took a wrong try, or more help than a nudge.</source>
        <translation>今回は数に入りません。間違えたか、軽いヒント以上の助けを使ったためです。</translation>
    </message>
    <message>
        <source>Boxes count from the top left, in reading order. The next lessons show how to be sure of a digit.</source>
        <translation>ブロックは左上から横に順に数えます。数字を確定する方法は次のレッスンから学びます。</translation>
    </message>
    <message>
        <source>The new %1 in %2 sees the rest of %4. So its mark is struck from %3.</source>
        <translation>%2の新しい%1は%4の残りのマスを見ています。そのため%3からそのメモを消します。</translation>
    </message>
    <message>
        <source>To light a digit everywhere, press it on any filled cell.</source>
        <translation>数字を盤全体で光らせるには、埋まったマスでその数字を押します。</translation>
    </message>
</context>
<context>
    <name>Explanation</name>
    <message>
        <source>Last empty cell</source>
        <translation>最後の空きマス</translation>
    </message>
    <message>
        <source>Hidden single</source>
        <translation>隠れシングル</translation>
    </message>
    <message>
        <source>Naked single</source>
        <translation>ネイキッドシングル</translation>
    </message>
    <message>
        <source>Pointing triple</source>
        <translation>ポインティングトリプル</translation>
    </message>
    <message>
        <source>These cells can be filled</source>
        <translation>埋められるマスがあります</translation>
    </message>
    <message>
        <source>These cells can be narrowed down</source>
        <translation>候補を絞れるマスがあります</translation>
    </message>
    <message>
        <source>Nothing can be filled in yet, but each shaded cell has a candidate that can be ruled out. Those with two rings are the easiest.</source>
        <translation>まだ埋められるマスはありませんが、色の付いたマスにはそれぞれ除外できる候補があります。輪が2つのマスがいちばん簡単です。</translation>
    </message>
    <message>
        <source>Look at %1: row %2, column %3</source>
        <translation>%1に注目：%2行目、%3列目</translation>
    </message>
    <message>
        <source>Go through the digits from 1 to 9. Which do its row, column and box still allow?</source>
        <translation>1から9まで順に確かめましょう。行・列・ブロックを見て、まだ入れられる数字はどれでしょう？</translation>
    </message>
    <message>
        <source>Go through the digits that %1 is missing. One of them fits nowhere else in it.</source>
        <translation>%1に足りない数字を順に確かめましょう。そのうち1つは、ほかのマスには入りません。</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1は%2です</translation>
    </message>
    <message>
        <source>Every other digit has been ruled out of %1, so it must be %2.</source>
        <translation>%1ではほかの数字がすべて除外されたので、%2に決まります。</translation>
    </message>
    <message>
        <source>%1 is the last empty cell of %3, and the digit that is missing there is %2.</source>
        <translation>%1は%3の最後の空きマスで、足りない数字は%2です。</translation>
    </message>
    <message>
        <source>It is the last empty cell of %1. Which digit is missing there?</source>
        <translation>%1の最後の空きマスです。足りない数字はどれでしょう？</translation>
    </message>
    <message>
        <source>Follow %1 through the outlined cells. What does that rule out here?</source>
        <translation>枠のあるマスで%1をたどってください。ここから何を除外できますか？</translation>
    </message>
    <message>
        <source>Try each of its candidates, and follow it through the outlined cells. One ends in a contradiction.</source>
        <translation>候補を1つずつ試し、枠のあるマスをたどってください。1つは矛盾します。</translation>
    </message>
    <message>
        <source>Ruled out: %1.</source>
        <translation>除外しました：%1。</translation>
    </message>
    <message>
        <source>The marks there now show what is left.</source>
        <translation>そのマスのメモは、残った候補になりました。</translation>
    </message>
    <message>
        <source>Forcing chain</source>
        <translation>フォーシングチェーン</translation>
    </message>
    <message>
        <source>The digit %2 must go somewhere in %3. It has been ruled out of every other cell there, so it goes in %1.</source>
        <translation>%3のどこかに%2が入ります。ほかのマスではすべて除外されているので、%1に入ります。</translation>
    </message>
    <message>
        <source>Those with the strongest shade and two dots are the easiest to see. Any with one dot come next.</source>
        <translation>色がいちばん濃く、点が2つのマスが最も見つけやすいマスです。点が1つのマスがあれば、その次です。</translation>
    </message>
    <message>
        <source>This counts on your marks, which rightly leave out %1.</source>
        <translation>これはあなたのメモに基づきます。メモは正しく次を除いています：%1。</translation>
    </message>
</context>
<context>
    <name>FaultText</name>
    <message>
        <source>The other side stopped hearing from you. Check your network, then connect again.</source>
        <translation>こちらからの通信が相手に届かなくなりました。ネットワークを確認して、接続し直してください。</translation>
    </message>
    <message>
        <source>The other side could not understand this game. Update both, then connect again.</source>
        <translation>相手がこのゲームの通信を解釈できませんでした。両方を更新して、接続し直してください。</translation>
    </message>
    <message>
        <source>The other side closed the link because this game sent too much. Connect again.</source>
        <translation>こちらの送信量が多すぎたため、相手が切断しました。接続し直してください。</translation>
    </message>
    <message>
        <source>The other side has left.</source>
        <translation>相手が退出しました。</translation>
    </message>
    <message>
        <source>The connection was lost. Check the network, then connect again.</source>
        <translation>接続が切れました。ネットワークを確認して、接続し直してください。</translation>
    </message>
    <message>
        <source>The other side has stopped answering. Check the network, then connect again.</source>
        <translation>相手からの応答が途絶えました。ネットワークを確認して、接続し直してください。</translation>
    </message>
    <message>
        <source>Nothing is listening at that address. Check the address and port on the host&apos;s screen.</source>
        <translation>そのアドレスは接続を受け付けていません。ホストの画面でアドレスとポートを確認してください。</translation>
    </message>
    <message>
        <source>No answer came in time. Check the address, and that the host&apos;s firewall lets SudoDuel in.</source>
        <translation>時間内に応答がありませんでした。アドレスと、ホストのファイアウォールがSudoDuelを許可しているかを確認してください。</translation>
    </message>
    <message>
        <source>No computer has that name. Check the spelling, or use the address on the host&apos;s screen.</source>
        <translation>その名前のコンピューターは見つかりません。つづりを確認するか、ホストの画面のアドレスを使ってください。</translation>
    </message>
    <message>
        <source>That address cannot be reached from here. Check that you are on the same network.</source>
        <translation>そのアドレスにはここから到達できません。同じネットワークにいるか確認してください。</translation>
    </message>
    <message>
        <source>What answers at that address is not SudoDuel. Check the port.</source>
        <translation>そのアドレスで応答したのはSudoDuelではありません。ポートを確認してください。</translation>
    </message>
    <message>
        <source>That is a lobby where a game was expected, or the reverse. Check the port.</source>
        <translation>接続先のロビーとゲームを取り違えています。ポートを確認してください。</translation>
    </message>
    <message>
        <source>The other side runs an older SudoDuel. Ask them to update.</source>
        <translation>相手のSudoDuelが古いバージョンです。更新してもらってください。</translation>
    </message>
    <message>
        <source>The other side runs a newer SudoDuel. Update yours.</source>
        <translation>相手のSudoDuelのほうが新しいバージョンです。こちらを更新してください。</translation>
    </message>
    <message>
        <source>A password is needed. Ask the host for it.</source>
        <translation>パスワードが必要です。ホストに聞いてください。</translation>
    </message>
    <message>
        <source>The password is wrong. Ask the host for it, and try again.</source>
        <translation>パスワードが違います。ホストに確認して、もう一度お試しください。</translation>
    </message>
    <message>
        <source>The other side uses no password. Check the address, or connect without one.</source>
        <translation>相手はパスワードを使っていません。アドレスを確認するか、パスワードなしで接続してください。</translation>
    </message>
    <message>
        <source>The lobby and this game could not prove who they are to each other. Someone may be in between; try another network.</source>
        <translation>ロビーとこのゲームが互いを認証できませんでした。第三者が介在しているおそれがあります。別のネットワークをお試しください。</translation>
    </message>
    <message>
        <source>No room in this lobby has that code. Check the four letters with the host.</source>
        <translation>このロビーにそのコードのルームはありません。4文字のコードをホストに確認してください。</translation>
    </message>
    <message>
        <source>This is not the lobby that was at that address before. If it was set up afresh, forget the old one and connect again.</source>
        <translation>以前このアドレスにあったロビーとは別のものです。作り直されたのであれば、以前のロビーの登録を消して接続し直してください。</translation>
    </message>
    <message>
        <source>You have signed in to this lobby from another game. Close that one, and connect again.</source>
        <translation>別のゲームからこのロビーにサインインしています。そちらを閉じて、接続し直してください。</translation>
    </message>
    <message>
        <source>The other side has too many connections. Try again in a moment.</source>
        <translation>相手への接続が多すぎます。少し待ってからお試しください。</translation>
    </message>
    <message>
        <source>The other side sent something that makes no sense, so the link was closed.</source>
        <translation>相手から解釈できないデータが届いたため、切断しました。</translation>
    </message>
    <message>
        <source>The other side sent a message that is too large, so the link was closed.</source>
        <translation>相手から大きすぎるメッセージが届いたため、切断しました。</translation>
    </message>
    <message>
        <source>The other side sent too many messages, so the link was closed.</source>
        <translation>相手からのメッセージが多すぎるため、切断しました。</translation>
    </message>
    <message>
        <source>The other side stopped reading, so the link was closed.</source>
        <translation>相手が受信しなくなったため、切断しました。</translation>
    </message>
    <message>
        <source>That room is full. Wait for a seat, or host a game of your own.</source>
        <translation>そのルームは満員です。空きを待つか、自分でホストしてください。</translation>
    </message>
    <message>
        <source>The host removed you from the room. Join another, or host your own.</source>
        <translation>ホストによってルームから退出させられました。別のルームに参加するか、自分でホストしてください。</translation>
    </message>
    <message>
        <source>The puzzle was not drawn fairly, so the match did not start. Play someone else.</source>
        <translation>問題が公正に選ばれなかったため、対戦を開始しませんでした。別の相手と対戦してください。</translation>
    </message>
    <message>
        <source>You were away for too long, so the match went on without you.</source>
        <translation>長時間離れていたため、対戦はあなた抜きで続行されました。</translation>
    </message>
    <message>
        <source>%1&apos;s game is too old for this.</source>
        <translation>%1さんのゲームは古いため、これに対応していません。</translation>
    </message>
    <message>
        <source>This lobby is too old for this.</source>
        <translation>このロビーは古いため、これに対応していません。</translation>
    </message>
</context>
<context>
    <name>FriendWording</name>
    <message>
        <source>%1 cannot play just now.</source>
        <translation>%1 は今プレイできません。</translation>
    </message>
    <message>
        <source>%1 did not answer.</source>
        <translation>%1 から返事がありませんでした。</translation>
    </message>
    <message>
        <source>%1 cannot be reached.</source>
        <translation>%1 に接続できません。</translation>
    </message>
    <message>
        <source>That is too many challenges at once. Wait a few seconds.</source>
        <translation>挑戦が多すぎます。数秒お待ちください。</translation>
    </message>
    <message>
        <source>Not sent: that is too many messages at once. Wait a few seconds.</source>
        <translation>未送信：メッセージが多すぎます。数秒お待ちください。</translation>
    </message>
    <message>
        <source>Not sent: too many messages are waiting for %1.</source>
        <translation>未送信：%1 宛ての未読メッセージが多すぎます。</translation>
    </message>
    <message>
        <source>Not sent: the lobby cannot store messages just now.</source>
        <translation>未送信：ロビーは今メッセージを保存できません。</translation>
    </message>
    <message>
        <source>Messages travel through a lobby. Join the one that your friend uses.</source>
        <translation>メッセージはロビー経由で届きます。フレンドと同じロビーに参加してください。</translation>
    </message>
</context>
<context>
    <name>HandoverWording</name>
    <message>
        <source>Lost the host. Looking for the other players…</source>
        <translation>ホストが切断されました。他のプレイヤーを探しています…</translation>
    </message>
    <message>
        <source>You are the host now, and the match goes on.</source>
        <translation>あなたがホストになりました。対戦を続けます。</translation>
    </message>
    <message>
        <source>%1 is the host now, and the match goes on.</source>
        <translation>%1 がホストになりました。対戦を続けます。</translation>
    </message>
    <message>
        <source>You lost touch with the others, who may have played on without you.</source>
        <translation>他のプレイヤーと切断されました。あなた抜きで続いたかもしれません。</translation>
    </message>
    <message>
        <source>You lost the host, and reached too few of the others to play on.</source>
        <translation>ホストが切断され、続行に必要な人数とつながりませんでした。</translation>
    </message>
</context>
<context>
    <name>InputWording</name>
    <message>
        <source>Digit %1</source>
        <translation>数字 %1</translation>
    </message>
    <message>
        <source>Hold and point to place</source>
        <translation>押しながら選んで入力</translation>
    </message>
    <message>
        <source>Hold and point to jot</source>
        <translation>押しながら選んでメモ</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上へ移動</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下へ移動</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>左へ移動</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>右へ移動</translation>
    </message>
    <message>
        <source>Jotting, or the next tool</source>
        <translation>メモ切替／次のツール</translation>
    </message>
    <message>
        <source>Clear the cell</source>
        <translation>マスを消去</translation>
    </message>
    <message>
        <source>Basic ability</source>
        <translation>ベーシックアビリティ</translation>
    </message>
    <message>
        <source>Advanced ability</source>
        <translation>アドバンスアビリティ</translation>
    </message>
    <message>
        <source>Elite ability</source>
        <translation>エリートアビリティ</translation>
    </message>
    <message>
        <source>Back, or the menu</source>
        <translation>戻る／メニュー</translation>
    </message>
    <message>
        <source>Next hint</source>
        <translation>次のヒント</translation>
    </message>
    <message>
        <source>Take the suggestion</source>
        <translation>提案を実行</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>チェック</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Margin notes</source>
        <translation>余白メモ</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>More actions</source>
        <translation>その他の操作</translation>
    </message>
    <message>
        <source>Scroll the hint up</source>
        <translation>ヒントを上へスクロール</translation>
    </message>
    <message>
        <source>Scroll the hint down</source>
        <translation>ヒントを下へスクロール</translation>
    </message>
    <message>
        <source>Shift</source>
        <comment>key</comment>
        <translation>Shift</translation>
    </message>
    <message>
        <source>Ctrl</source>
        <comment>key</comment>
        <translation>Ctrl</translation>
    </message>
    <message>
        <source>Alt</source>
        <comment>key</comment>
        <translation>Alt</translation>
    </message>
    <message>
        <source>D-pad %1</source>
        <translation>方向キー %1</translation>
    </message>
    <message>
        <source>Left stick %1</source>
        <translation>左スティック %1</translation>
    </message>
    <message>
        <source>Right stick %1</source>
        <translation>右スティック %1</translation>
    </message>
    <message>
        <source>WASD</source>
        <translation>WASD</translation>
    </message>
    <message>
        <source>Arrows and numpad</source>
        <translation>矢印とテンキー</translation>
    </message>
    <message>
        <source>One hand</source>
        <translation>片手</translation>
    </message>
    <message>
        <source>vi keys</source>
        <translation>viキー</translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation>キー %1</translation>
    </message>
    <message>
        <source>Num %1</source>
        <translation>テンキー %1</translation>
    </message>
    <message>
        <source>Digit 0, or air</source>
        <translation>数字の0、または空気</translation>
    </message>
    <message>
        <source>Next target</source>
        <translation>次の標的</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全画面</translation>
    </message>
    <message>
        <source>Mouse %1</source>
        <translation>マウス%1</translation>
    </message>
    <message>
        <source>Chat or phrases</source>
        <translation>チャット／定型文</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>すべて選択</translation>
    </message>
    <message>
        <source>Select like cells</source>
        <translation>同じマスを選択</translation>
    </message>
    <message>
        <source>Light a digit</source>
        <translation>数字を強調</translation>
    </message>
    <message>
        <source>Light pairs</source>
        <translation>2択のマスを強調</translation>
    </message>
    <message>
        <source>Tint marks</source>
        <translation>メモに色を付ける</translation>
    </message>
    <message>
        <source>Link marks</source>
        <translation>メモをリンク</translation>
    </message>
    <message>
        <source>Digit first</source>
        <translation>数字を先に選ぶ</translation>
    </message>
</context>
<context>
    <name>JsonFields</name>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1から%2までの整数</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true または false</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文字列</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>リスト</translation>
    </message>
    <message>
        <source>a cell from r1c1 to r9c9</source>
        <translation>r1c1からr9c9までのマス</translation>
    </message>
    <message>
        <source>digits from 1 to 9</source>
        <translation>1から9までの数字</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2.</source>
        <translation>「%1」は%2にしてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing; it must be %2.</source>
        <translation>「%1」がありません。%2を指定してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known value of &quot;%2&quot;.</source>
        <translation>「%1」は「%2」の値として認識できません。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>ファイルが空です。</translation>
    </message>
    <message>
        <source>This line is damaged JSON: %1.</source>
        <translation>この行のJSONは壊れています：%1。</translation>
    </message>
    <message>
        <source>a cell such as r1c1</source>
        <translation>r1c1のようなマス名</translation>
    </message>
    <message>
        <source>a number above 0</source>
        <translation>0より大きい数</translation>
    </message>
</context>
<context>
    <name>KeepAwake</name>
    <message>
        <source>Playing with a controller</source>
        <translation>コントローラーでプレイ中</translation>
    </message>
    <message>
        <source>A match is on</source>
        <translation>対戦中</translation>
    </message>
</context>
<context>
    <name>Ledger</name>
    <message>
        <source>This line is from a newer version of SudoDuel.</source>
        <translation>この行は新しいバージョンのSudoDuelのものです。</translation>
    </message>
    <message>
        <source>Lines not counted: %1.</source>
        <translation>集計されていない行：%1行。</translation>
    </message>
</context>
<context>
    <name>LessonWording</name>
    <message>
        <source>Fill the grid so that every row, every column and every box of nine cells holds each digit from 1 to 9 exactly once. Rows, columns and boxes are all called units. A puzzle has only one solution, and you never have to guess.</source>
        <translation>どの行、どの列、9マスのどのブロックにも、1から9の数字がちょうど1回ずつ入るように盤面を埋めます。行・列・ブロックをまとめてユニットと呼びます。解は1つだけで、当てずっぽうは必要ありません。</translation>
    </message>
    <message>
        <source>Enter any digit in the outlined cell that is not yet in its row, its column or its box.</source>
        <translation>枠で囲まれたマスに、その行・列・ブロックにまだない数字をどれか入れましょう。</translation>
    </message>
    <message>
        <source>When a row, column or box has only one empty cell, only one digit is missing from it. Count from 1 to 9 to find which.</source>
        <translation>行・列・ブロックに空きマスが1つしかなければ、足りない数字も1つだけです。1から9まで数えて見つけましょう。</translation>
    </message>
    <message>
        <source>Find a row, column or box with only one empty cell, and enter the digit that it lacks.</source>
        <translation>空きマスが1つだけの行・列・ブロックを探し、足りない数字を入れましょう。</translation>
    </message>
    <message>
        <source>Every box needs every digit. Pick a digit that a box lacks, and follow the rows and columns that already have it: it cannot go where they cross the box. If only one empty cell is left, it goes there. Most of any puzzle is solved this way.</source>
        <translation>どのブロックにもすべての数字が必要です。ブロックに足りない数字を選び、その数字がすでにある行と列をたどります。それらがブロックと交わる所には入りません。空きマスが1つだけ残れば、そこに入ります。どの問題も大半はこの方法で解けます。</translation>
    </message>
    <message>
        <source>Find a box in which some digit fits in only one cell, and enter it there.</source>
        <translation>ある数字が1マスにしか入らないブロックを探し、そこに入れましょう。</translation>
    </message>
    <message>
        <source>Rows and columns need every digit too. Pick one with few empty cells, and try a digit that it lacks in each of them. If all but one of those cells have that digit in another of their units, it goes in the one that is left.</source>
        <translation>行や列にもすべての数字が必要です。空きマスの少ない行か列を選び、足りない数字を各マスで試します。1つを除くどのマスも別のユニットにその数字があれば、残ったマスに入ります。</translation>
    </message>
    <message>
        <source>Find a row or column in which some digit fits in only one cell, and enter it there.</source>
        <translation>ある数字が1マスにしか入らない行か列を探し、そこに入れましょう。</translation>
    </message>
    <message>
        <source>Now ask the other way round: which digits fit in this cell? If its row, column and box hold eight different digits between them, the cell must be the ninth.</source>
        <translation>今度は逆に、このマスにはどの数字が入るかを考えます。その行・列・ブロックに合わせて8種類の数字があれば、マスは残りの1つに決まります。</translation>
    </message>
    <message>
        <source>Only one digit is missing from all three units of the outlined cell. Enter it.</source>
        <translation>枠で囲まれたマスの3つのユニットのどれにもない数字は1つだけです。それを入れましょう。</translation>
    </message>
    <message>
        <source>A digit that a cell could still take is a candidate. On hard puzzles, solvers note the candidates as small pencil marks. Two cells see each other if they share a unit, so a new digit strikes its mark from every cell that it sees. All the techniques from here on strike candidates, until a single appears.</source>
        <translation>マスにまだ入る可能性のある数字を候補と呼びます。難しい問題では、候補を小さくメモします。同じユニットにある2つのマスは互いに「見える」と言い、新しい数字は見えるすべてのマスからそのメモを消します。この先の解法はどれも、シングルが現れるまで候補を消していくものです。</translation>
    </message>
    <message>
        <source>The digit in the outlined cell is new. Strike a pencil mark that it rules out.</source>
        <translation>枠で囲まれたマスの数字は入れたばかりです。それによって除外されるメモを1つ消しましょう。</translation>
    </message>
    <message>
        <source>Two candidates have a strong link if one of them must be true: they are a digit&apos;s only two places in a unit, or a cell&apos;s only two candidates. They have a weak link if they cannot both be true: they are one digit in cells that see each other, or two digits in one cell. Strong links are drawn solid, and weak ones dashed.</source>
        <translation>どちらかが必ず真になる2つの候補は強リンクで結ばれます。ユニット内でその数字が入る2か所だけの場所や、マスの2つだけの候補がそうです。両方が真にはなれない2つの候補は弱リンクで結ばれます。互いに見えるマスの同じ数字や、同じマスの2つの数字がそうです。強リンクは実線、弱リンクは破線で描かれます。</translation>
    </message>
    <message>
        <source>The struck candidate in the outlined cell is false. Follow a strong link from it, and enter the digit that must then be true.</source>
        <translation>枠で囲まれたマスの消された候補は偽です。そこから強リンクをたどり、真になる数字を入れましょう。</translation>
    </message>
    <message>
        <source>Find rows that keep a digit within as many columns, or columns that keep it within as many rows. Strike that digit from a crossing line, outside the fish.</source>
        <translation>ある数字を同じ本数の列に限定する行の組（またはその逆）を探します。交差する線のフィッシュ以外のマスから、その数字を消しましょう。</translation>
    </message>
    <message>
        <source>Find a fish that is spoilt only by fins in one box. Strike its digit from a cell of that box that lies on a crossing line, outside the fish.</source>
        <translation>1つのブロックのフィンだけが邪魔をしているフィッシュを探します。そのブロック内で交差する線上にあるフィッシュ以外のマスから、その数字を消しましょう。</translation>
    </message>
    <message>
        <source>Find two strong links on one digit that a weak link joins. Strike that digit from a cell that sees both free ends.</source>
        <translation>弱リンクでつながった、同じ数字の2本の強リンクを探します。両方の先端が見えるマスから、その数字を消しましょう。</translation>
    </message>
    <message>
        <source>Find a chain that begins and ends with a strong link. Strike a candidate that would make both of its ends false.</source>
        <translation>強リンクで始まり強リンクで終わるチェーンを探します。両端をともに偽にしてしまう候補を消しましょう。</translation>
    </message>
    <message>
        <source>Find a loop of strong and weak links in turn. Strike a candidate that would make both ends of one of its weak links false.</source>
        <translation>強リンクと弱リンクが交互に並ぶループを探します。どれかの弱リンクの両端をともに偽にしてしまう候補を消しましょう。</translation>
    </message>
    <message>
        <source>Sometimes all the places for a digit in a box lie in one row or column. You do not know which of them it takes, but either way that line gets the digit inside this box. So the rest of the line cannot have it.</source>
        <translation>ブロック内である数字の入る場所が、すべて同じ行か列に並ぶことがあります。どこに入るかは分からなくても、その線の数字は必ずこのブロック内に入ります。だから線の残りの部分には入りません。</translation>
    </message>
    <message>
        <source>Find a box in which a digit&apos;s candidates all lie in one row or column. Strike that digit from a cell of that line outside the box.</source>
        <translation>ある数字の候補がすべて同じ行か列に並ぶブロックを探します。その線上でブロックの外にあるマスから、その数字を消しましょう。</translation>
    </message>
    <message>
        <source>This is pointing, turned round. If all the places for a digit in a row or column lie in one box, the box gets the digit on that line. So the box&apos;s other cells cannot have it.</source>
        <translation>ポインティングの逆です。行か列である数字の入る場所がすべて1つのブロック内にあれば、そのブロックの数字はその線上に入ります。だからブロックのほかのマスには入りません。</translation>
    </message>
    <message>
        <source>Find a row or column in which a digit&apos;s candidates all lie in one box. Strike that digit from a cell of that box that is off the line.</source>
        <translation>ある数字の候補がすべて1つのブロック内にある行か列を探します。そのブロックで線から外れたマスから、その数字を消しましょう。</translation>
    </message>
    <message>
        <source>If two cells of a unit have the same two candidates and no others, one cell takes one digit and the other takes the other. Both digits are used up, so no other cell of the unit can have either.</source>
        <translation>同じユニットの2マスの候補が同じ2つだけなら、一方に片方の数字、もう一方に残りの数字が入ります。2つとも使い切られるので、ユニットのほかのマスにはどちらも入りません。</translation>
    </message>
    <message>
        <source>Find two cells of one unit with the same two candidates and no others. Strike either digit from another cell of that unit.</source>
        <translation>同じユニットで、候補が同じ2つだけの2マスを探します。どちらかの数字を、ユニットの別のマスから消しましょう。</translation>
    </message>
    <message>
        <source>If two digits can only go in the same two cells of a unit, they need both of those cells. There is no room there for anything else, so the cells lose their other candidates.</source>
        <translation>2つの数字がユニット内の同じ2マスにしか入らなければ、その2マスは両方とも必要です。ほかの数字の余地はないので、そのマスのほかの候補は消えます。</translation>
    </message>
    <message>
        <source>Find two digits that have the same two places in a unit, and no others. Strike any other candidate from one of those two cells.</source>
        <translation>ユニット内で同じ2か所にしか入らない2つの数字を探します。その2マスのどちらかから、ほかの候補を消しましょう。</translation>
    </message>
    <message>
        <source>Three cells of a unit that have only three different candidates between them use those three digits up. A cell need not have all three: 1 2, 2 3 and 1 3 are a triple too. The rest of the unit loses those digits.</source>
        <translation>同じユニットの3マスの候補が合わせて3種類だけなら、その3つの数字は使い切られます。各マスに3つそろう必要はなく、1 2、2 3、1 3 でも成り立ちます。ユニットの残りからその数字が消えます。</translation>
    </message>
    <message>
        <source>If three digits can only go in the same three cells of a unit, they fill those cells. A digit need not be a candidate in all three. The cells lose their other candidates.</source>
        <translation>3つの数字がユニット内の同じ3マスにしか入らなければ、そのマスはそれらで埋まります。各数字が3マスすべての候補である必要はありません。そのマスのほかの候補は消えます。</translation>
    </message>
    <message>
        <source>Four cells of a unit that have only four different candidates between them use those four digits up. The rest of the unit loses them. Start from the cells with the fewest candidates.</source>
        <translation>同じユニットの4マスの候補が合わせて4種類だけなら、その4つの数字は使い切られ、ユニットの残りから消えます。候補の少ないマスから調べましょう。</translation>
    </message>
    <message>
        <source>If four digits can only go in the same four cells of a unit, they fill those cells, which lose their other candidates. Look in units that are almost empty, at the digits with the fewest places.</source>
        <translation>4つの数字がユニット内の同じ4マスにしか入らなければ、そのマスはそれらで埋まり、ほかの候補は消えます。ほとんど空のユニットで、入る場所の少ない数字に注目しましょう。</translation>
    </message>
    <message>
        <source>Look at one digit only. If it has just two places in each of two rows, and those lie in the same two columns, they are the corners of a rectangle. The digit must take two opposite corners, which gives one to each column. So the rest of both columns loses it. Rows and columns can swap parts.</source>
        <translation>1つの数字だけに注目します。2つの行でそれぞれ2か所にしか入らず、それが同じ2列にあれば、長方形の四隅になります。数字は対角の2隅に入るので、どちらの列にも1つずつ入ります。だから両列の残りからは消えます。行と列を入れ替えても同じです。</translation>
    </message>
    <message>
        <source>Find two rows in which a digit has only two places, in the same two columns. Strike it from another cell of those columns. Or do the same with rows and columns swapped.</source>
        <translation>ある数字が同じ2列の2か所にしか入らない2つの行を探します。その列の別のマスから、その数字を消しましょう。行と列を入れ替えてもかまいません。</translation>
    </message>
    <message>
        <source>An X-wing is the smallest fish, and this is the next. If three rows keep a digit within the same three columns, each of those columns gets it from one of the rows. A row may have two places or three. The rest of the columns, which are the crossing lines, lose the digit.</source>
        <translation>Xウイングは最小のフィッシュで、これはその次です。3つの行がある数字を同じ3列に限定していれば、各列の数字はいずれかの行に入ります。各行の場所は2つでも3つでもかまいません。交差する線であるそれらの列の残りから、数字が消えます。</translation>
    </message>
    <message>
        <source>This is a fish of four lines. If four rows keep a digit within the same four columns, they give it to all four, and the rest of those columns lose it. As with every fish, rows and columns can swap parts.</source>
        <translation>4本の線からなるフィッシュです。4つの行がある数字を同じ4列に限定していれば、4列すべての数字がそこに入り、列の残りからは消えます。ほかのフィッシュと同じく、行と列は入れ替えられます。</translation>
    </message>
    <message>
        <source>An X-wing may be spoilt by an extra candidate or two, called fins, in the box of one corner. Either a fin is true, or the X-wing holds. So a candidate is false if the X-wing would strike it and it also sees every fin.</source>
        <translation>Xウイングの1つの隅のブロックに、フィンと呼ばれる余分な候補が1つか2つあることがあります。フィンが真か、Xウイングが成り立つかのどちらかです。だからXウイングで消える候補のうち、すべてのフィンが見えるものは偽です。</translation>
    </message>
    <message>
        <source>This is a finned X-wing that lacks the corner next to its fins. The reasoning still holds: either a fin is true, or the digit is forced into the corners that are left. Strike what the X-wing would strike, if it sees every fin.</source>
        <translation>フィンの隣の隅が欠けたフィン付きXウイングです。それでも、フィンが真か、数字が残りの隅に入るかのどちらかです。Xウイングで消える候補のうち、すべてのフィンが見えるものを消します。</translation>
    </message>
    <message>
        <source>Three lines would form a swordfish, but for fins in one box. Either a fin is true, or the swordfish holds. A cell on a crossing line that sees every fin loses the digit both ways.</source>
        <translation>1つのブロックのフィンさえなければソードフィッシュになる3本の線です。フィンが真か、ソードフィッシュが成り立つかのどちらかです。交差する線上ですべてのフィンが見えるマスからは、どちらの場合も数字が消えます。</translation>
    </message>
    <message>
        <source>This is a finned swordfish in which a line has only one place left without its fins. Either a fin is true, or the three lines keep the digit within their three crossing lines. Cells on those that see every fin lose it.</source>
        <translation>フィンを除くと場所が1つしか残らない線がある、フィン付きソードフィッシュです。フィンが真か、3本の線が数字を交差する3本に限定するかのどちらかです。交差する線上ですべてのフィンが見えるマスから数字が消えます。</translation>
    </message>
    <message>
        <source>Four lines would form a jellyfish, but for fins in one box. Either a fin is true, or the jellyfish holds. A cell on a crossing line that sees every fin loses the digit both ways.</source>
        <translation>1つのブロックのフィンさえなければジェリーフィッシュになる4本の線です。フィンが真か、ジェリーフィッシュが成り立つかのどちらかです。交差する線上ですべてのフィンが見えるマスからは、どちらの場合も数字が消えます。</translation>
    </message>
    <message>
        <source>This is a finned jellyfish in which a line has only one place left without its fins. Either a fin is true, or the four lines keep the digit within their four crossing lines. Cells on those that see every fin lose it.</source>
        <translation>フィンを除くと場所が1つしか残らない線がある、フィン付きジェリーフィッシュです。フィンが真か、4本の線が数字を交差する4本に限定するかのどちらかです。交差する線上ですべてのフィンが見えるマスから数字が消えます。</translation>
    </message>
    <message>
        <source>A digit has just two places in each of two rows, or of two columns. One end of each lies on the same crossing line, like the ground under two towers. Those two cannot both be true, so at least one of the tops is. A cell that sees both tops loses the digit.</source>
        <translation>ある数字が2つの行（または列）でそれぞれ2か所にしか入りません。それぞれの一端は、2つの塔の地面のように同じ線上にあります。この2つは両方とも真にはなれないので、少なくとも一方の頂上が真です。両方の頂上が見えるマスから数字が消えます。</translation>
    </message>
    <message>
        <source>A digit has just two places in a row, and just two in a column: the kite&apos;s strings. One end of each lies in the same box, so those two cannot both be true. At least one of the far ends is, and the cell that sees both loses the digit.</source>
        <translation>ある数字が1つの行で2か所、1つの列で2か所にしか入りません。これが凧の2本の糸です。それぞれの一端は同じブロックにあり、両方とも真にはなれません。だから遠い端の少なくとも一方が真で、両方が見えるマスから数字が消えます。</translation>
    </message>
    <message>
        <source>Skyscrapers and kites are two shapes of one idea: two strong links on a digit, joined by a weak link. Any units will do, boxes too. If one free end is false, the links make the other true. So a cell that sees both loses the digit.</source>
        <translation>スカイスクレイパーとカイトは同じ考え方の2つの形です。同じ数字の2本の強リンクを弱リンクでつなぎます。ブロックを含め、どのユニットでもかまいません。一方の先端が偽ならもう一方が真になるので、両方が見えるマスから数字が消えます。</translation>
    </message>
    <message>
        <source>In some box, a digit&apos;s candidates all lie on one row and one column, so one of those two lines gets it there. Now find a strong link outside the box with one end on one of those lines. Either that end is true and pushes the digit onto the other line, or the far end is true.</source>
        <translation>あるブロックで数字の候補がすべて1つの行と1つの列の上にあれば、数字はそのどちらかの線に入ります。次に、ブロックの外で一端がその線上にある強リンクを探します。その端が真で数字をもう一方の線へ押しやるか、遠い端が真かのどちらかです。</translation>
    </message>
    <message>
        <source>Find such a box and strong link. Strike the digit from the cell on the box&apos;s other line that sees the link&apos;s far end.</source>
        <translation>そのようなブロックと強リンクを探します。ブロックのもう一方の線上でリンクの遠い端が見えるマスから、その数字を消しましょう。</translation>
    </message>
    <message>
        <source>Take three cells with two candidates each. The pivot has X and Y, and sees two pincers: one with X and Z, and one with Y and Z. Whichever digit the pivot takes, one of the pincers becomes Z. So a cell that sees both pincers cannot be Z.</source>
        <translation>候補が2つずつの3マスを使います。軸のマスはXとYを持ち、XとZのマス、YとZのマスという2つの翼が見えます。軸がどちらの数字でも、翼の一方はZになります。だから両方の翼が見えるマスはZになれません。</translation>
    </message>
    <message>
        <source>Find a pivot and two pincers, each with two candidates. Strike the digit that the pincers share from a cell that sees both.</source>
        <translation>候補が2つずつの軸と2つの翼を探します。翼に共通の数字を、両方が見えるマスから消しましょう。</translation>
    </message>
    <message>
        <source>This is an XY-wing whose pivot has Z as well as X and Y. Now the Z may be in the pivot or in either pincer, but it is in one of the three. So a cell must see all three to lose it.</source>
        <translation>軸がXとYに加えてZも持つXYウイングです。Zは軸にも翼にも入りえますが、3マスのどれかには必ず入ります。だからZが消えるのは、3マスすべてが見えるマスです。</translation>
    </message>
    <message>
        <source>Find a pivot with three candidates that sees two pincers with two of them each. Strike the digit that all three share from a cell that sees all three.</source>
        <translation>候補が3つの軸と、そのうち2つずつを持つ2つの翼を探します。3マスに共通の数字を、3マスすべてが見えるマスから消しましょう。</translation>
    </message>
    <message>
        <source>Two cells have the same two candidates, X and Y, and do not see each other. Each sees one end of a strong link on X. One end of that link is true, so one of the two cells is not X, and must be Y. A cell that sees both cannot be Y.</source>
        <translation>候補が同じXとYだけで、互いには見えない2マスがあります。それぞれからXの強リンクの一端が見えます。リンクのどちらかの端は真なので、2マスの一方はXではなくYです。両方が見えるマスはYになれません。</translation>
    </message>
    <message>
        <source>Find two cells with the same two candidates, and a strong link on one of those that joins them. Strike the other digit from a cell that sees both.</source>
        <translation>候補が同じ2つだけの2マスと、その片方の数字で両者をつなぐ強リンクを探します。もう片方の数字を、両方が見えるマスから消しましょう。</translation>
    </message>
    <message>
        <source>Follow four or more cells that all have the same two candidates, each seeing the next. Their digits must alternate along the way. Two of them that are an odd number of steps apart hold both digits between them, like a naked pair at a distance.</source>
        <translation>候補が同じ2つだけで、順に隣が見える4つ以上のマスをたどります。数字は交互に入ります。奇数歩離れた2マスには両方の数字が1つずつ入るので、離れた二国同盟のように働きます。</translation>
    </message>
    <message>
        <source>Find a path of cells with the same two candidates. Strike either digit from a cell that sees two of them an odd number of steps apart.</source>
        <translation>候補が同じ2つだけのマスの道を探します。奇数歩離れた2マスが見えるマスから、どちらかの数字を消しましょう。</translation>
    </message>
    <message>
        <source>Take four cells in two rows, two columns and two boxes. If they held only the same two digits, you could swap those, and the puzzle would have two solutions. It has one, so some other candidate in the corners must be true. If only one corner has others, it loses both digits.</source>
        <translation>2行・2列・2ブロックにまたがる4マスを考えます。そこに同じ2つの数字しか入らないと、入れ替えができて解が2つになります。解は1つなので、四隅のほかの候補のどれかが真です。ほかの候補を持つ隅が1つだけなら、そこから2つの数字が消えます。</translation>
    </message>
    <message>
        <source>Find four such corners that share two candidates. Strike a candidate that would leave them with only those two digits.</source>
        <translation>2つの候補を共有するそのような四隅を探します。四隅をその2つの数字だけにしてしまう候補を消しましょう。</translation>
    </message>
    <message>
        <source>This is a unique rectangle with many other candidates. Start at a corner that has only the two digits, and look at the opposite one. If one of the digits has no place outside the rectangle in that corner&apos;s row and column, the other digit there would allow two solutions.</source>
        <translation>ほかの候補が多いユニークレクタングルです。2つの数字だけの隅から始めて、対角の隅を見ます。その隅の行と列で一方の数字が長方形の外に入れないなら、その隅にもう一方の数字が入ると解が2つになってしまいます。</translation>
    </message>
    <message>
        <source>Find a rectangle with a corner of two candidates. If the opposite corner&apos;s row and column keep one of them in the rectangle, strike the other from that corner.</source>
        <translation>候補が2つの隅を持つ長方形を探します。対角の隅の行と列が一方の数字を長方形内に限定していれば、その隅からもう一方を消しましょう。</translation>
    </message>
    <message>
        <source>If every empty cell had two candidates, and every candidate two places in each unit, the puzzle could not have exactly one solution. So when a single cell with three candidates is all that prevents this, it must take the digit that has three places in its units.</source>
        <translation>すべての空きマスの候補が2つで、どの候補も各ユニットに2か所ずつなら、解がちょうど1つにはなりません。候補が3つのマス1つだけがそれを防いでいるとき、そのマスには、ユニット内に3か所ある数字が入ります。</translation>
    </message>
    <message>
        <source>Find the only cell with three candidates. Keep the digit that has three places in its row, and strike one of the other two.</source>
        <translation>候補が3つある唯一のマスを探します。その行に3か所ある数字を残し、ほかの2つのどちらかを消しましょう。</translation>
    </message>
    <message>
        <source>Pick a digit, and follow its strong links, giving the two ends of each link opposite colours. One colour is true throughout, and the other false. A cell that sees both colours loses the digit. And if two cells of one colour see each other, that whole colour is false.</source>
        <translation>数字を1つ選んで強リンクをたどり、各リンクの両端を反対の色に塗ります。一方の色はすべて真、もう一方はすべて偽です。両方の色が見えるマスから数字が消えます。同じ色の2マスが互いに見えれば、その色はすべて偽です。</translation>
    </message>
    <message>
        <source>Colour a digit&apos;s strong links in your head. Strike it from a cell that sees both colours, or from a colour that sees itself.</source>
        <translation>ある数字の強リンクを頭の中で塗り分けます。両方の色が見えるマスか、同じ色どうしが見える色から、その数字を消しましょう。</translation>
    </message>
    <message>
        <source>Colour two separate clusters of a digit&apos;s strong links, each with its own two colours. If a colour of one sees a colour of the other, those cannot both be true. So at least one of their opposites is true, and a cell that sees both opposites loses the digit.</source>
        <translation>ある数字の強リンクの離れた2つのまとまりを、それぞれ別の2色で塗ります。一方の色からもう一方の色が見えれば、両方とも真にはなれません。だからそれらの反対色の少なくとも一方が真で、両方の反対色が見えるマスから数字が消えます。</translation>
    </message>
    <message>
        <source>Find two clusters of one digit with colours that see each other. Strike it from a cell that sees both opposite colours.</source>
        <translation>互いに見える色を持つ、同じ数字の2つのまとまりを探します。両方の反対色が見えるマスから、その数字を消しましょう。</translation>
    </message>
    <message>
        <source>Join the places of one digit by strong and weak links in turn, with a strong link first and last. If the first place is false, the next is true, the next false, and so on, until the last is true. So one end is true, and a cell that sees both loses the digit.</source>
        <translation>1つの数字の場所を強リンクと弱リンクで交互につなぎ、最初と最後を強リンクにします。最初が偽なら次は真、その次は偽と続き、最後は真になります。どちらかの端は真なので、両端が見えるマスから数字が消えます。</translation>
    </message>
    <message>
        <source>Find a chain on one digit that begins and ends with a strong link. Strike that digit from a cell that sees both ends.</source>
        <translation>強リンクで始まり強リンクで終わる、1つの数字のチェーンを探します。両端が見えるマスから、その数字を消しましょう。</translation>
    </message>
    <message>
        <source>Walk through cells with two candidates, each seeing the next. If the first is not Z, it is its other digit, which forces the second cell, and so on. If that makes the last cell Z, one end or the other is Z. A cell that sees both ends cannot be.</source>
        <translation>候補が2つで、順に隣が見えるマスをたどります。最初のマスがZでなければもう一方の数字になり、それが次のマスを決め、と続きます。その結果最後のマスがZになるなら、どちらかの端はZです。両端が見えるマスはZになれません。</translation>
    </message>
    <message>
        <source>Find a chain of cells with two candidates whose ends have the same digit left over. Strike it from a cell that sees both ends.</source>
        <translation>両端に同じ数字が余る、候補2つのマスのチェーンを探します。両端が見えるマスから、その数字を消しましょう。</translation>
    </message>
    <message>
        <source>X-chains and XY-chains are special cases of this one, which may use any link and change its digit on the way. As long as strong and weak links take turns, with a strong one first and last, one of its ends is true. Whatever would make both ends false is false itself.</source>
        <translation>XチェーンとXYチェーンはこのチェーンの特別な場合です。どんなリンクを使っても、途中で数字が変わってもかまいません。強リンクと弱リンクが交互で、最初と最後が強リンクなら、どちらかの端は真です。両端をともに偽にする候補は偽です。</translation>
    </message>
    <message>
        <source>A chain may mix links in units with links in cells. If a weak link joins its two ends, it closes into a loop, around which every second candidate is true. So each weak link has a true end. A weak link in a unit clears its digit from the rest of that unit, and one in a cell clears the cell&apos;s other candidates.</source>
        <translation>チェーンにはユニット内のリンクとマス内のリンクを混ぜられます。両端が弱リンクでつながるとループになり、候補は1つおきに真になります。つまり各弱リンクの一端は真です。ユニット内の弱リンクはその数字をユニットの残りから消し、マス内の弱リンクはそのマスのほかの候補を消します。</translation>
    </message>
    <message>
        <source>An open chain can pass through groups too, which gives it strong links in units where a digit has more than two places. One of its ends is still true. If an end is a group, a cell must see all of it to lose the digit.</source>
        <translation>開いたチェーンもグループを通れます。すると、数字の場所が3つ以上あるユニットにも強リンクができます。どちらかの端が真なのは同じです。端がグループなら、その全体が見えるマスからだけ数字が消えます。</translation>
    </message>
    <message>
        <source>Two or three places of a digit that share a box and a line can act as one point of a loop. Such a group is true if the digit is anywhere in it. Each weak link still has a true end, so a candidate that sees all of both ends is false.</source>
        <translation>同じブロックと同じ線にある、ある数字の2つか3つの場所は、ループの1点として扱えます。このグループは、数字がそのどこかに入れば真です。各弱リンクの一端が真なのは同じなので、両端の全体が見える候補は偽です。</translation>
    </message>
    <message>
        <source>Take two or three cells where a line crosses a box, with at least two more candidates than cells. Add cells from the rest of the line and from the rest of the box, with no digit common to those two sides, until there are as many cells as digits. Then each digit is used exactly once.</source>
        <translation>線とブロックが交わる2マスか3マスで、候補がマスより2つ以上多いものを選びます。線の残りとブロックの残りから、両側に共通の数字がないようにマスを加え、マスと数字の数を同じにします。すると各数字はちょうど1回ずつ使われます。</translation>
    </message>
    <message>
        <source>Find such a set of cells. Strike one of its digits from another cell that sees every place which that digit has in the set.</source>
        <translation>そのようなマスの組を探します。その数字のどれかを、組の中のその数字の場所がすべて見える別のマスから消しましょう。</translation>
    </message>
    <message>
        <source>An almost locked set, or ALS, is some cells of a unit with one more candidate than cells. If it loses one digit, it must hold all the others. Take two such sets with a digit X whose places all see each other, so that one set must lose it. Any other digit Z that they share is then in one of them.</source>
        <translation>ALS（準同盟）とは、同じユニットにあり、候補がマスより1つ多いマスの組です。数字を1つ失うと、残りはすべて入ります。数字Xの場所がすべて互いに見える2つの組では、一方が必ずXを失います。すると、共通するほかの数字Zはどちらかの組に入ります。</translation>
    </message>
    <message>
        <source>Find two almost locked sets that cannot both hold X. Strike another digit that they share from a cell that sees all its places in both.</source>
        <translation>両方にはXが入れない2つのALSを探します。共通する別の数字を、両方の組のその場所がすべて見えるマスから消しましょう。</translation>
    </message>
    <message>
        <source>This is an XY-wing made of almost locked sets. The middle set competes for X with one outer set, and for Y with the other. It can do without only one of them, so one outer set loses its digit and must hold all its others. A digit Z that both outer sets have is then in one of them.</source>
        <translation>ALSでできたXYウイングです。中央の組は、外側の一方とXを、もう一方とYを取り合います。手放せるのは1つだけなので、外側のどちらかがその数字を失い、残りがすべて入ります。すると、外側の両方が持つ数字Zはそのどちらかに入ります。</translation>
    </message>
    <message>
        <source>Find three almost locked sets joined in this way. Strike a digit that the outer two share from a cell that sees all its places in both.</source>
        <translation>このようにつながった3つのALSを探します。外側の2つに共通の数字を、両方のその場所がすべて見えるマスから消しましょう。</translation>
    </message>
    <message>
        <source>Find %1 cells of one unit that have only %1 different candidates between them. Strike one of those digits from another cell of the unit.</source>
        <translation>候補が合わせて%1種類しかない%1マスを、1つのユニットから探します。その数字のどれかを、ユニットの別のマスから消します。</translation>
    </message>
    <message>
        <source>Find %1 digits that can only go in the same %1 cells of a unit. Strike any other candidate from one of those cells.</source>
        <translation>ユニットの同じ%1マスにしか入らない%1つの数字を探します。そのマスのどれかから、ほかの候補を消します。</translation>
    </message>
</context>
<context>
    <name>MatchSpeech</name>
    <message numerus="yes">
        <source>Plus %n point(s), %1 in all.</source>
        <translation>
            <numerusform>プラス%n点、合計%1点。</numerusform>
        </translation>
    </message>
    <message>
        <source>Filled row %1, column %2.</source>
        <translation>%1行目、%2列目を埋めました。</translation>
    </message>
    <message numerus="yes">
        <source>Wrong. You are frozen for %n second(s).</source>
        <translation>
            <numerusform>不正解です。%n秒間フリーズします。</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1 is complete.</source>
        <translation>%1行目が完成しました。</translation>
    </message>
    <message>
        <source>Column %1 is complete.</source>
        <translation>%1列目が完成しました。</translation>
    </message>
    <message>
        <source>Box %1 is complete.</source>
        <translation>ブロック%1が完成しました。</translation>
    </message>
    <message>
        <source>You used %1, but it was blocked.</source>
        <translation>%1を使いましたが、防がれました。</translation>
    </message>
    <message>
        <source>You used %1.</source>
        <translation>%1を使いました。</translation>
    </message>
    <message>
        <source>%1 used %2.</source>
        <translation>%1が%2を使いました。</translation>
    </message>
    <message>
        <source>%1 used %2, but your shield blocked it.</source>
        <translation>%1が%2を使いましたが、シールドで防ぎました。</translation>
    </message>
    <message>
        <source>%1 used %2, but it was blocked.</source>
        <translation>%1が%2を使いましたが、防がれました。</translation>
    </message>
    <message>
        <source>Your board has turned.</source>
        <translation>盤面が回転しました。</translation>
    </message>
    <message numerus="yes">
        <source>Row %1 is hidden for %n second(s).</source>
        <translation>
            <numerusform>%1行目が%n秒間隠されます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Column %1 is hidden for %n second(s).</source>
        <translation>
            <numerusform>%1列目が%n秒間隠されます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your jottings are gone.</source>
        <translation>メモが消されました。</translation>
    </message>
    <message numerus="yes">
        <source>Your board is hidden for %n second(s).</source>
        <translation>
            <numerusform>盤面が%n秒間隠されます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The digit %1 is locked for %n second(s).</source>
        <translation>
            <numerusform>数字の%1が%n秒間ロックされます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>スタート！</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>%1が使えます。</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left.</source>
        <translation>
            <numerusform>残り%n秒です。</numerusform>
        </translation>
    </message>
    <message>
        <source>You are no longer frozen.</source>
        <translation>フリーズが解けました。</translation>
    </message>
    <message>
        <source>%1 has worn off.</source>
        <translation>%1の効果が切れました。</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>あなたの勝ちです！</translation>
    </message>
    <message>
        <source>You lose.</source>
        <translation>あなたの負けです。</translation>
    </message>
    <message>
        <source>The match is void.</source>
        <translation>対戦は無効です。</translation>
    </message>
    <message>
        <source>The match is a draw.</source>
        <translation>引き分けです。</translation>
    </message>
    <message>
        <source>Wrong.</source>
        <translation>不正解です。</translation>
    </message>
    <message>
        <source>%1 passed.</source>
        <translation>%1がパスしました。</translation>
    </message>
    <message>
        <source>Row %1, column %2 is now %3.</source>
        <translation>%1行目、%2列目に%3が入りました。</translation>
    </message>
    <message>
        <source>%1 offers to have the rest solved.</source>
        <translation>%1が残りの自動解答を提案しています。</translation>
    </message>
    <message>
        <source>A tie. Throw again.</source>
        <translation>あいこです。もう一度出してください。</translation>
    </message>
    <message>
        <source>%1&apos;s turn.</source>
        <translation>%1の番です。</translation>
    </message>
    <message>
        <source>Throw with a digit: %1.</source>
        <extracomment>%1 is a list such as &quot;1 Rock, 2 Paper and 3 Scissors&quot;.</extracomment>
        <translation>数字キーで手を選んでください：%1。</translation>
    </message>
    <message numerus="yes">
        <source>Your jottings are gone, and some digits are hidden for %n second(s).</source>
        <translation>
            <numerusform>メモが消され、一部の数字が%n秒間隠されます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They can copy from your board for %n second(s).</source>
        <translation>
            <numerusform>相手は%n秒間あなたの盤面を写せます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your board has turned, and is blurred for %n second(s).</source>
        <translation>
            <numerusform>盤面が回転し、%n秒間ぼやけます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Against %1.</source>
        <translation>対戦相手は %1。</translation>
    </message>
    <message>
        <source>Row %1, column %2 takes a %3.</source>
        <translation>%1 行 %2 列は %3 です。</translation>
    </message>
    <message>
        <source>Time left: %1.</source>
        <translation>残り時間: %1。</translation>
    </message>
    <message>
        <source>Cells to go: %1. Points: %2.</source>
        <translation>残りのマス: %1。ポイント: %2。</translation>
    </message>
    <message>
        <source>%2 has %1 to go.</source>
        <translation>%2 は残り %1。</translation>
    </message>
</context>
<context>
    <name>ModeWording</name>
    <message>
        <source>Duel</source>
        <translation>デュエル</translation>
    </message>
    <message>
        <source>Teams, 2v2</source>
        <translation>チーム戦 2対2</translation>
    </message>
    <message>
        <source>Teams, 3v3</source>
        <translation>チーム戦 3対3</translation>
    </message>
    <message>
        <source>Co-op</source>
        <translation>協力プレイ</translation>
    </message>
    <message>
        <source>Score attack</source>
        <translation>スコアアタック</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>ターン制</translation>
    </message>
    <message>
        <source>Sudokill</source>
        <translation>スドキル</translation>
    </message>
    <message>
        <source>Race one rival on the same puzzle</source>
        <translation>同じ問題で1対1の速さ勝負</translation>
    </message>
    <message>
        <source>Two or three a side, with pooled points</source>
        <translation>2人か3人で組み、得点を共有</translation>
    </message>
    <message>
        <source>Up to six fill one grid together</source>
        <translation>最大6人でひとつの盤面を埋める</translation>
    </message>
    <message>
        <source>Alone: many points in little time</source>
        <translation>ひとりで短時間に高得点を狙う</translation>
    </message>
    <message>
        <source>Take turns on one grid, and think fast</source>
        <translation>ひとつの盤面で交互に早指し</translation>
    </message>
    <message>
        <source>Leave your rival with no move</source>
        <translation>相手の打つ手をなくす</translation>
    </message>
    <message>
        <source>The first to fill the grid wins. Points buy abilities.</source>
        <translation>先に盤面を埋めたほうが勝ちです。得点でアビリティを使えます。</translation>
    </message>
    <message>
        <source>Everyone has a grid, and a team shares its points. Once yours is full, help a teammate. The first team to fill every grid wins.</source>
        <translation>盤面は1人に1つ、得点はチームで共有します。自分の盤面が埋まったら味方を手伝いましょう。先にすべての盤面を埋めたチームの勝ちです。</translation>
    </message>
    <message>
        <source>You share one grid and its jottings. There is no time limit, but a wrong digit freezes you.</source>
        <translation>ひとつの盤面とメモを全員で共有します。制限時間はありませんが、間違えるとフリーズします。</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>グー</translation>
    </message>
    <message>
        <source>Spock</source>
        <translation>スポック</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>パー</translation>
    </message>
    <message>
        <source>Lizard</source>
        <translation>トカゲ</translation>
    </message>
    <message>
        <source>Scissors</source>
        <translation>チョキ</translation>
    </message>
    <message>
        <source>%1 % given</source>
        <translation>初期数字%1%</translation>
    </message>
    <message>
        <source>Place a digit in the row or column of the last one. Any digit that does not clash will do. You lose if yours clashes, if you have no move, or if your time runs out.</source>
        <translation>直前の数字と同じ行か列に数字を置きます。重複しなければどの数字でもかまいません。重複したとき、置けないとき、時間切れのときは負けです。</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>チーム戦</translation>
    </message>
    <message>
        <source>Needs a password</source>
        <translation>パスワードが必要</translation>
    </message>
    <message>
        <source>Open to join</source>
        <translation>参加可能</translation>
    </message>
    <message>
        <source>Full: watch</source>
        <translation>満員：観戦可</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>満員</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message numerus="yes">
        <source>A digit earns %n point(s) if the grid can still be completed, and costs %1 if not. A hint costs %2. The less time you take, the more your points are worth.</source>
        <translation>
            <numerusform>盤面を完成できる数字なら%n点、できなければ%1点の減点です。ヒントは%2点です。速いほど得点の価値が上がります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A digit earns %n point(s) if the grid can still be completed. Any other digit, a pass or running out of time costs %1. The less time you take, the more your points are worth; below 1 they are worth nothing.</source>
        <translation>
            <numerusform>盤面を完成できる数字なら%n点です。それ以外の数字、パス、時間切れは%1点の減点です。速いほど得点の価値が上がり、1点未満では価値がありません。</numerusform>
        </translation>
    </message>
    <message>
        <source>Race</source>
        <translation>レース</translation>
    </message>
    <message>
        <source>Three to sixteen, each for themselves</source>
        <translation>3〜16人の個人戦</translation>
    </message>
    <message>
        <source>Fill your grid to take a place. Attacks hit whoever is just ahead of you, unless you pick another.</source>
        <translation>盤面を埋めると順位が決まります。攻撃は、選ばなければすぐ前の人に当たります。</translation>
    </message>
</context>
<context>
    <name>MomentWording</name>
    <message>
        <source>Too few cells to tell a usual pace</source>
        <translation>マスが少なく、通常ペースは不明</translation>
    </message>
    <message>
        <source>Usual pace: %1 s a cell</source>
        <translation>通常ペース：1マス%1秒</translation>
    </message>
    <message>
        <source>Long pause</source>
        <translation>長考</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>ミス</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>防がれた</translation>
    </message>
    <message numerus="yes">
        <source>Gained %n point(s)</source>
        <translation>
            <numerusform>%n点獲得</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gained %n cell(s)</source>
        <translation>
            <numerusform>%nマス獲得</numerusform>
        </translation>
    </message>
    <message>
        <source>Took a hit</source>
        <translation>攻撃を防いだ</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>出番なし</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>約%1</translation>
    </message>
    <message>
        <source>No cell was open, but the shaded ones could be narrowed down.</source>
        <translation>埋められるマスはありませんでしたが、色の付いたマスは候補を絞れました。</translation>
    </message>
    <message numerus="yes">
        <source>%n shaded cell(s) could be filled; two dots mark the easiest.</source>
        <translation>
            <numerusform>色の付いた%nマスを埋められました。点が2つのマスがいちばん簡単です。</numerusform>
        </translation>
    </message>
    <message>
        <source>You spent %1 here.</source>
        <translation>ここで%1かかりました。</translation>
    </message>
    <message>
        <source>%1 spent %2 here.</source>
        <translation>%1はここで%2かかりました。</translation>
    </message>
    <message>
        <source>A freeze or an ability was in the way for %1 of it.</source>
        <translation>そのうち%1は、フリーズやアビリティに妨げられていました。</translation>
    </message>
    <message>
        <source>The next digit went into %1.</source>
        <translation>次に数字を入れたのは%1です。</translation>
    </message>
    <message>
        <source>The %1 in %2 was wrong, and cost a freeze of %3.</source>
        <translation>%2の%1は間違いで、%3間フリーズしました。</translation>
    </message>
    <message>
        <source>%1 used %2.</source>
        <extracomment>%1 is a player and %2 an ability.</extracomment>
        <translation>%1が%2を使いました。</translation>
    </message>
    <message>
        <source>A shield blocked it.</source>
        <translation>シールドに防がれました。</translation>
    </message>
    <message>
        <source>It absorbed the next attack.</source>
        <translation>次の攻撃を防ぎました。</translation>
    </message>
    <message>
        <source>No attack followed.</source>
        <translation>その後、攻撃はありませんでした。</translation>
    </message>
    <message numerus="yes">
        <source>It added %n point(s).</source>
        <translation>
            <numerusform>得点が%n点増えました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It filled %n cell(s).</source>
        <translation>
            <numerusform>%nマスを埋めました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It wiped %n jotting(s).</source>
        <translation>
            <numerusform>メモを%n個消しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It refused %n move(s).</source>
        <translation>
            <numerusform>入力を%n回阻止しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In the next %1, %2 filled %n cell(s).</source>
        <translation>
            <numerusform>続く%1間で、%2は%nマスを埋めました。</numerusform>
        </translation>
    </message>
    <message>
        <source>That is the usual pace.</source>
        <translation>通常どおりのペースです。</translation>
    </message>
    <message>
        <source>That is about %1 behind the usual pace.</source>
        <translation>通常ペースより約%1遅れています。</translation>
    </message>
    <message>
        <source>That is about %1 ahead of the usual pace.</source>
        <translation>通常ペースより約%1進んでいます。</translation>
    </message>
    <message>
        <source>Another ability shares this time.</source>
        <translation>この間は別のアビリティも効いていました。</translation>
    </message>
    <message>
        <source>At the usual pace, such a position takes about %1.</source>
        <translation>通常のペースなら、この局面は約%1かかります。</translation>
    </message>
</context>
<context>
    <name>OrganiserCards</name>
    <message>
        <source>Remove whom?</source>
        <translation>誰を除外しますか？</translation>
    </message>
    <message>
        <source>Remove them?</source>
        <translation>除外しますか？</translation>
    </message>
    <message>
        <source>%1 loses the matches that they have not played, and cannot come back.</source>
        <translation>%1 は残りの対戦が負けになり、戻れません。</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>残す</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>Correct which result?</source>
        <translation>どの結果を訂正しますか？</translation>
    </message>
    <message>
        <source>Strike it out</source>
        <translation>取り消す</translation>
    </message>
    <message>
        <source>Play it again</source>
        <translation>再試合</translation>
    </message>
    <message>
        <source>The right result</source>
        <translation>正しい結果</translation>
    </message>
    <message>
        <source>End it now?</source>
        <translation>終了しますか？</translation>
    </message>
    <message>
        <source>Running matches still count. After them the standings are final.</source>
        <translation>進行中の対戦は有効です。その後、順位が確定します。</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>End the tournament</source>
        <translation>大会を終了</translation>
    </message>
</context>
<context>
    <name>OutcomeWording</name>
    <message>
        <source>%1&apos;s team</source>
        <translation>%1のチーム</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>結果なし</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>クリア！</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>あなたの勝ち！</translation>
    </message>
    <message>
        <source>You lose</source>
        <translation>あなたの負け</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1の勝ち</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>Solved in %1</source>
        <translation>%1でクリア</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>スコア：%1</translation>
    </message>
    <message>
        <source>Your team wins!</source>
        <translation>あなたのチームの勝ち！</translation>
    </message>
    <message>
        <source>%1 resigned after %2.</source>
        <translation>%1が開始から%2で降参しました。</translation>
    </message>
    <message>
        <source>Given up after %1.</source>
        <translation>開始から%1でギブアップしました。</translation>
    </message>
    <message>
        <source>%1 left after %2.</source>
        <translation>%1が開始から%2で退出しました。</translation>
    </message>
    <message>
        <source>Broken off after %1.</source>
        <translation>開始から%1で中断されました。</translation>
    </message>
    <message>
        <source>%1 placed a digit that clashed.</source>
        <translation>%1が重複する数字を入れました。</translation>
    </message>
    <message>
        <source>%1 was left with no move.</source>
        <translation>%1の打つ手がなくなりました。</translation>
    </message>
    <message>
        <source>The games disagreed about the match, so it does not count.</source>
        <translation>ゲーム間で対戦内容が一致しないため、この対戦は無効です。</translation>
    </message>
    <message>
        <source>Ended by Solve after %1, so it sets no record.</source>
        <translation>開始から%1で自動解答により終了したため、記録には残りません。</translation>
    </message>
    <message>
        <source>You filled the grid together.</source>
        <translation>力を合わせて盤面を埋めました。</translation>
    </message>
    <message>
        <source>The grid was full after %1.</source>
        <translation>%1で盤面が埋まりました。</translation>
    </message>
    <message>
        <source>The scores are equal.</source>
        <translation>スコアは同点です。</translation>
    </message>
    <message>
        <source>The grid is full, and nobody was trapped.</source>
        <translation>どちらも手詰まりにならず、盤面が埋まりました。</translation>
    </message>
    <message>
        <source>The grid is full, and %1 has the higher score.</source>
        <translation>盤面が埋まり、%1がスコアで上回りました。</translation>
    </message>
    <message>
        <source>%1 filled every grid first, in %2.</source>
        <translation>%1が%2で先にすべての盤面を埋めました。</translation>
    </message>
    <message>
        <source>%1 filled the grid first, in %2.</source>
        <translation>%1が%2で先に盤面を埋めました。</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>%1が時間切れになりました。</translation>
    </message>
    <message>
        <source>It was not played to its end.</source>
        <translation>最後までプレイされませんでした。</translation>
    </message>
    <message>
        <source>Time ran out with points, cells and mistakes all level.</source>
        <translation>時間切れです。得点、マス数、ミスの数がすべて同じでした。</translation>
    </message>
    <message>
        <source>Time ran out, and %1 had more points.</source>
        <translation>時間切れです。%1が得点で上回りました。</translation>
    </message>
    <message>
        <source>Time ran out level on points, and %1 had filled more cells.</source>
        <translation>時間切れです。得点は同じで、%1が埋めたマス数で上回りました。</translation>
    </message>
    <message>
        <source>Time ran out level on points and cells, and %1 had made fewer mistakes.</source>
        <translation>時間切れです。得点とマス数は同じで、%1がミスの少なさで上回りました。</translation>
    </message>
    <message>
        <source>%1 won at time-out</source>
        <translation>時間切れで%1の勝ち</translation>
    </message>
    <message>
        <source>%1 resigned</source>
        <translation>%1が降参</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>%1が退出</translation>
    </message>
    <message>
        <source>%1 won in %2</source>
        <translation>%1が%2で勝利</translation>
    </message>
    <message>
        <source>Time ran out with both sides level.</source>
        <translation>互角のまま時間切れになりました。</translation>
    </message>
    <message>
        <source>Time ran out, and %1 had filled more cells.</source>
        <translation>時間切れです。%1のほうが多くのマスを埋めました。</translation>
    </message>
    <message>
        <source>Time ran out, and %1 had made fewer mistakes.</source>
        <translation>時間切れです。%1のほうがミスが少なめでした。</translation>
    </message>
    <message>
        <source>Time ran out, and %1 was further along. Each mistake counts as a cell less.</source>
        <translation>時間切れです。%1が進み具合で上回りました。ミス1回につき1マス差し引かれます。</translation>
    </message>
</context>
<context>
    <name>PartyWording</name>
    <message>
        <source>Bye</source>
        <translation>不戦勝</translation>
    </message>
    <message>
        <source>playing</source>
        <translation>対戦中</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>アリーナ</translation>
    </message>
    <message>
        <source>Knockout</source>
        <translation>勝ち抜き戦</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>総当たり戦</translation>
    </message>
    <message>
        <source>Play as often as you can until time is up. People may come and go.</source>
        <translation>時間内に何度でも対戦します。途中参加・退出も自由です。</translation>
    </message>
    <message>
        <source>Winners go on to the next round, until one is left.</source>
        <translation>勝者が次の回戦に進み、最後の1人を決めます。</translation>
    </message>
    <message>
        <source>Everyone plays everyone once. Best for a small group.</source>
        <translation>全員と1回ずつ対戦します。少人数向きです。</translation>
    </message>
    <message>
        <source>%1&apos;s arena</source>
        <translation>%1 のアリーナ</translation>
    </message>
    <message>
        <source>%1&apos;s knockout</source>
        <translation>%1 の勝ち抜き戦</translation>
    </message>
    <message>
        <source>%1&apos;s round robin</source>
        <translation>%1 の総当たり戦</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>大会</translation>
    </message>
    <message>
        <source>The tournament is over.</source>
        <translation>大会は終了しました。</translation>
    </message>
    <message>
        <source>A tournament is about to start. Entrants: %1</source>
        <translation>まもなく大会が始まります。参加者：%1</translation>
    </message>
    <message>
        <source>A tournament is under way. Entrants: %1</source>
        <translation>大会を開催中です。参加者：%1</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>決勝</translation>
    </message>
    <message>
        <source>Semi-finals</source>
        <translation>準決勝</translation>
    </message>
    <message>
        <source>Quarter-finals</source>
        <translation>準々決勝</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>%1回戦</translation>
    </message>
    <message>
        <source>Entrants: %1</source>
        <translation>参加者：%1</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Last matches</source>
        <translation>最後の対戦</translation>
    </message>
    <message>
        <source>Final standings</source>
        <translation>最終順位</translation>
    </message>
    <message>
        <source>Arena ends in</source>
        <translation>終了まで</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>第%1節（全%2節）</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>接続中…</translation>
    </message>
    <message>
        <source>The organiser&apos;s game is not answering. The tournament goes on when it is back.</source>
        <translation>主催者のゲームが応答しません。復帰すると大会は再開します。</translation>
    </message>
    <message>
        <source>You are watching. Press Join to play.</source>
        <translation>観戦中です。プレイするには「参加」を押してください。</translation>
    </message>
    <message>
        <source>You are in. Once the tournament starts, your matches open by themselves.</source>
        <translation>参加しました。大会が始まると、対戦は自動で開きます。</translation>
    </message>
    <message>
        <source>You have no more matches. Stay to see who wins.</source>
        <translation>あなたの対戦は終わりました。優勝者を見届けましょう。</translation>
    </message>
    <message>
        <source>The organiser has paused the tournament.</source>
        <translation>主催者が大会を一時停止しました。</translation>
    </message>
    <message>
        <source>The last matches are being played.</source>
        <translation>最後の対戦が進行中です。</translation>
    </message>
    <message>
        <source>You have won the tournament!</source>
        <translation>あなたの優勝です！</translation>
    </message>
    <message>
        <source>%1 has won the tournament!</source>
        <translation>%1 の優勝です！</translation>
    </message>
    <message>
        <source>%1 has won. You took place %2 of %3.</source>
        <translation>%1 が優勝しました。あなたは%3人中%2位です。</translation>
    </message>
    <message>
        <source>You are through. Your next opponent is not decided yet.</source>
        <translation>勝ち上がりました。次の相手はまだ決まっていません。</translation>
    </message>
    <message>
        <source>Your next match opens by itself as soon as an opponent is free.</source>
        <translation>相手が空きしだい、次の対戦が自動で開きます。</translation>
    </message>
    <message>
        <source>Waiting for %1, who is not here. If they stay away, you win.</source>
        <translation>不在の %1 を待っています。戻らなければあなたの勝ちです。</translation>
    </message>
    <message>
        <source>Next you play %1, who is still in a match.</source>
        <translation>次の相手は %1 です。まだ対戦中です。</translation>
    </message>
    <message>
        <source>Next you play %1. The match opens by itself.</source>
        <translation>次の相手は %1 です。対戦は自動で開きます。</translation>
    </message>
    <message>
        <source>%2 has won %1 in a row</source>
        <translation>%2 が%1連勝中</translation>
    </message>
    <message>
        <source>not here</source>
        <translation>不在</translation>
    </message>
    <message>
        <source>has left</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 対 %2</translation>
    </message>
    <message>
        <source>Being played</source>
        <translation>対戦中</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>未対戦</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>Both lost</source>
        <translation>両者負け</translation>
    </message>
    <message>
        <source>%1 won by walkover</source>
        <translation>%1 の不戦勝</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1 の勝ち</translation>
    </message>
    <message>
        <source>Place %1: %2. Points: %3</source>
        <translation>%1位：%2。得点：%3</translation>
    </message>
    <message>
        <source>Whoever lost to the winner ranks first in their round.</source>
        <translation>同じ回戦では、優勝者に負けた人が上位です。</translation>
    </message>
    <message>
        <source>Quicker players get more cells to fill, so anyone can win.</source>
        <translation>速い人ほど埋めるマスが多く、誰でも勝てます。</translation>
    </message>
    <message>
        <source>Everyone nearby is invited. Start it once all are here.</source>
        <translation>近くの全員を招待しました。そろったら始めましょう。</translation>
    </message>
    <message>
        <source>It began without you, so you are watching. You can join the next one.</source>
        <translation>すでに始まっているため観戦中です。次回は参加できます。</translation>
    </message>
    <message>
        <source>%1 has a minute to come back</source>
        <translation>%1 を1分間待ちます</translation>
    </message>
</context>
<context>
    <name>PlaceWording</name>
    <message>
        <source>Place %1 of %2</source>
        <translation>%2人中%1位</translation>
    </message>
    <message>
        <source>You dropped out</source>
        <translation>リタイアしました</translation>
    </message>
    <message>
        <source>%1. Now you watch the others.</source>
        <translation>%1。他の人を観戦します。</translation>
    </message>
    <message>
        <source>Everyone else dropped out.</source>
        <translation>他の全員がリタイアしました。</translation>
    </message>
</context>
<context>
    <name>PlayRows</name>
    <message>
        <source>Challenge</source>
        <translation>挑戦</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>オフライン</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>読む</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>書く</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message numerus="yes">
        <source>%n new message(s)</source>
        <translation>
            <numerusform>新着%n件</numerusform>
        </translation>
    </message>
    <message>
        <source>muted</source>
        <translation>ミュート中</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>観戦</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>参加</translation>
    </message>
    <message numerus="yes">
        <source>%n free seat(s)</source>
        <translation>
            <numerusform>空き%n席</numerusform>
        </translation>
    </message>
    <message>
        <source>no free seat</source>
        <translation>満席</translation>
    </message>
    <message>
        <source>password</source>
        <translation>パスワード</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>対戦可</translation>
    </message>
    <message>
        <source>Practising</source>
        <translation>練習中</translation>
    </message>
    <message>
        <source>Playing alone</source>
        <translation>ひとりでプレイ中</translation>
    </message>
    <message>
        <source>In a room</source>
        <translation>ルーム内</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>対戦中</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>離席中</translation>
    </message>
    <message>
        <source>level at %1 to %2</source>
        <translation>%1対%2で互角</translation>
    </message>
    <message>
        <source>you lead %1 to %2</source>
        <translation>%1対%2でリード</translation>
    </message>
    <message>
        <source>you trail %1 to %2</source>
        <translation>%1対%2で負け越し</translation>
    </message>
    <message>
        <source>Lobby: %1</source>
        <translation>ロビー：%1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n人</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayerText</name>
    <message>
        <source>Your rating will be lost when you quit.</source>
        <translation>終了するとレートは失われます。</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1は壊れています。</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1は空です。</translation>
    </message>
    <message>
        <source>%1 is damaged at line %2: %3.</source>
        <translation>%1の%2行目が壊れています：%3。</translation>
    </message>
    <message>
        <source>%1 is from a newer SudoDuel.</source>
        <translation>%1は新しいSudoDuelのものです。</translation>
    </message>
    <message>
        <source>It was set aside as %1.</source>
        <translation>%1として退避しました。</translation>
    </message>
    <message>
        <source>Another SudoDuel is using this data folder, so you play as a newcomer.</source>
        <translation>別のSudoDuelがこのデータフォルダーを使用中のため、新規プレイヤーとしてプレイします。</translation>
    </message>
    <message>
        <source>It holds your identity. Restore it from a backup, or move it away to start again with a new rating.</source>
        <translation>このファイルにはあなたの識別情報が入っています。バックアップから戻すか、別の場所へ移して新しいレーティングで始めてください。</translation>
    </message>
    <message>
        <source>Lobbies that you have used may not be recognised.</source>
        <translation>以前使ったロビーを識別できないことがあります。</translation>
    </message>
    <message>
        <source>The result in it cannot be sent to its lobby.</source>
        <translation>その中の結果はロビーに送れません。</translation>
    </message>
    <message>
        <source>The result is lost if you quit before the lobby has it.</source>
        <translation>ロビーに届く前に終了すると、結果は失われます。</translation>
    </message>
</context>
<context>
    <name>PrintText</name>
    <message>
        <source>No single solution</source>
        <translation>唯一解なし</translation>
    </message>
    <message>
        <source>A PDF holds at most %1 puzzles.</source>
        <translation>1つのPDFに入る問題は%1問までです。</translation>
    </message>
    <message>
        <source>Not graded</source>
        <translation>難易度なし</translation>
    </message>
</context>
<context>
    <name>ProgressWording</name>
    <message>
        <source>%1 s</source>
        <translation>%1秒</translation>
    </message>
    <message>
        <source>About %1 a cell</source>
        <translation>1マス約%1</translation>
    </message>
    <message>
        <source>No pace yet</source>
        <translation>ペースは未計測</translation>
    </message>
    <message>
        <source>Won %1, lost %2, drawn %3</source>
        <translation>%1勝%2敗%3分</translation>
    </message>
    <message>
        <source>Won %1, lost %2</source>
        <translation>%1勝%2敗</translation>
    </message>
    <message>
        <source>Rival %1 of %2</source>
        <translation>ライバル %1/%2</translation>
    </message>
    <message>
        <source>First beat %1</source>
        <translation>先に%1を倒しましょう</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>未対戦</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>It shows you digits on your rival&apos;s board, for you to copy.</source>
        <translation>ライバルの盤面の数字が見えるので、書き写せます。</translation>
    </message>
    <message>
        <source>It turns your rival&apos;s board on its side.</source>
        <translation>ライバルの盤面を横向きに回します。</translation>
    </message>
    <message>
        <source>It hides a line of your rival&apos;s board.</source>
        <translation>ライバルの盤面を1列隠します。</translation>
    </message>
    <message>
        <source>Don&apos;t guess</source>
        <translation>勘は禁物</translation>
    </message>
    <message>
        <source>Hold on</source>
        <translation>少し待とう</translation>
    </message>
    <message>
        <source>The rest is hidden. The time left is shown under your board.</source>
        <translation>残りは隠れています。残り時間は盤面の下に表示されます。</translation>
    </message>
    <message>
        <source>Try this first. Then you can fill the rest.</source>
        <translation>まずこれを試しましょう。残りはそのあとで。</translation>
    </message>
    <message>
        <source>Place a digit</source>
        <translation>数字を入れる</translation>
    </message>
    <message>
        <source>Every row, column and box needs each digit from 1 to 9 once.</source>
        <translation>どの行・列・ブロックにも1から9が1つずつ入ります。</translation>
    </message>
    <message>
        <source>Jot a note</source>
        <translation>メモを書く</translation>
    </message>
    <message>
        <source>Well done! When you are not sure of a digit, jot it down small.</source>
        <translation>お見事！自信がない数字は小さくメモできます。</translation>
    </message>
    <message>
        <source>Earn points</source>
        <translation>ポイントを得る</translation>
    </message>
    <message>
        <source>Each right digit earns points, and points buy abilities.</source>
        <translation>正しい数字でポイントが入り、アビリティに使えます。</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1を使う</translation>
    </message>
    <message>
        <source>Your turn to find one</source>
        <translation>自分で探そう</translation>
    </message>
    <message>
        <source>Abilities rest after use. Now find a row, column or box with one gap, and fill it.</source>
        <translation>アビリティは使うとしばらく休みます。空きが1つの行・列・ブロックを探して埋めましょう。</translation>
    </message>
    <message>
        <source>Take a hit</source>
        <translation>攻撃を受ける</translation>
    </message>
    <message>
        <source>Rivals hit back! %1 hides a line of your grid for a while. Fill another cell.</source>
        <translation>ライバルの反撃！%1でしばらく1列が隠れます。別のマスを埋めましょう。</translation>
    </message>
    <message>
        <source>Race to the end</source>
        <translation>ゴールまで競争</translation>
    </message>
    <message>
        <source>Press %1, or click the marked card.</source>
        <translation>%1を押すか、印のカードをクリック。</translation>
    </message>
    <message>
        <source>Digits are only notes while Jot is on. Press %1, or click the switch.</source>
        <translation>メモがオンの間、数字はメモになります。%1を押すか、スイッチをクリック。</translation>
    </message>
    <message>
        <source>Click the marked cell in row %1, column %2, or move there with %3.</source>
        <translation>%1行%2列の印のマスをクリックするか、%3で移動。</translation>
    </message>
    <message>
        <source>the left stick</source>
        <translation>左スティック</translation>
    </message>
    <message>
        <source>This row lacks only the %1.</source>
        <translation>この行に足りないのは%1だけです。</translation>
    </message>
    <message>
        <source>This column lacks only the %1.</source>
        <translation>この列に足りないのは%1だけです。</translation>
    </message>
    <message>
        <source>This box lacks only the %1.</source>
        <translation>このブロックに足りないのは%1だけです。</translation>
    </message>
    <message>
        <source>Press %1+%2, or right-click the %3 on the keypad.</source>
        <translation>%1+%2を押すか、キーパッドの%3を右クリック。</translation>
    </message>
    <message>
        <source>Press %1, or click it on the keypad.</source>
        <translation>%1を押すか、キーパッドでクリック。</translation>
    </message>
    <message>
        <source>hold %1, point the stick at the %2, and let go</source>
        <translation>%1を押しながら%2を選んで離す</translation>
    </message>
    <message>
        <source>Controller: %1.</source>
        <translation>コントローラー：%1。</translation>
    </message>
    <message>
        <source>The first to fill the grid wins. Here the clock waits for you.</source>
        <translation>先に盤面を埋めた方の勝ちです。ここでは時計は止まっています。</translation>
    </message>
    <message>
        <source>A wrong digit sets your progress back, and freezes you for longer each time.</source>
        <translation>間違えると進み具合が下がり、フリーズの時間も毎回延びます。</translation>
    </message>
</context>
<context>
    <name>PuzzleText</name>
    <message>
        <source>This is a replay, not a puzzle.</source>
        <translation>これは問題ではなくリプレイです。</translation>
    </message>
    <message>
        <source>This is not a text file. Save or copy the puzzle as text or CSV.</source>
        <translation>テキストファイルではありません。問題をテキストかCSVで保存またはコピーしてください。</translation>
    </message>
    <message>
        <source>No Sudoku was found. Give 81 cells on one line, or nine rows of nine.</source>
        <translation>数独が見つかりません。1行に81マス、または9マスずつ9行で書いてください。</translation>
    </message>
    <message>
        <source>The clues clash: %1 and %2 are both %3.</source>
        <translation>初期数字が重複しています：%1と%2がどちらも%3です。</translation>
    </message>
    <message>
        <source>The time limit must be more than 0 and at most 24 hours.</source>
        <translation>制限時間は0より長く、24時間以内にしてください。</translation>
    </message>
    <message>
        <source>A seat&apos;s puzzle is not in the list of puzzles.</source>
        <translation>席の問題が問題リストにありません。</translation>
    </message>
    <message>
        <source>The puzzle has no solution. Check it for a mistyped clue.</source>
        <translation>この問題には解がありません。初期数字に打ち間違いがないか確認してください。</translation>
    </message>
    <message>
        <source>The puzzle has more than one solution. Check it for a missing clue.</source>
        <translation>この問題には解が複数あります。初期数字に抜けがないか確認してください。</translation>
    </message>
    <message>
        <source>The puzzle is already solved.</source>
        <translation>この問題はすでに解かれています。</translation>
    </message>
    <message>
        <source>The JSON is damaged: %1.</source>
        <translation>JSONが壊れています：%1。</translation>
    </message>
    <message>
        <source>Item %1 of &quot;cells&quot; needs a position from 0 to 8, &quot;fixed&quot;, and digits as its value and earmarks.</source>
        <translation>「cells」の項目%1には、0から8の position、「fixed」、数字の value と earmarks が必要です。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a digit nor a blank.</source>
        <translation>「%1」は数字でも空きマスでもありません。</translation>
    </message>
    <message>
        <source>This puzzle has %1 cells, not 81.</source>
        <translation>この問題は81マスではなく%1マスです。</translation>
    </message>
    <message>
        <source>A spreadsheet has rounded this puzzle to a number. Save its column as text.</source>
        <translation>表計算ソフトがこの問題を数値として丸めています。その列を文字列として保存してください。</translation>
    </message>
    <message>
        <source>This is %1, which SudoDuel does not play.</source>
        <translation>これは%1です。SudoDuelでは遊べません。</translation>
    </message>
    <message>
        <source>This grid is %1 columns wide, not nine.</source>
        <translation>この盤面は9列ではなく%1列です。</translation>
    </message>
    <message>
        <source>It is unclear which blank rows belong to this grid. Write 0 in their cells.</source>
        <translation>どの空行がこの盤面のものか判別できません。その行のマスに0を書いてください。</translation>
    </message>
    <message>
        <source>A grid needs nine rows, but %1 start here.</source>
        <translation>盤面には9行必要ですが、ここから始まるのは%1行です。</translation>
    </message>
    <message>
        <source>a Killer Sudoku</source>
        <translation>キラー数独</translation>
    </message>
    <message>
        <source>a Jigsaw Sudoku</source>
        <translation>ジグソー数独</translation>
    </message>
    <message>
        <source>a diagonal Sudoku (Sudoku X)</source>
        <translation>対角線数独（Sudoku X）</translation>
    </message>
    <message>
        <source>a Sudoku with %1×%2 boxes</source>
        <translation>ブロックが%1×%2の数独</translation>
    </message>
    <message>
        <source>This is Solo&apos;s random seed. Copy the game&apos;s specific id instead.</source>
        <translation>これはSoloの乱数シードです。代わりにゲーム固有のIDをコピーしてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no meaning in a Solo id.</source>
        <translation>「%1」はSoloのIDでは使えません。</translation>
    </message>
    <message>
        <source>This row has %1 cells, not nine.</source>
        <translation>この行は9マスではなく%1マスです。</translation>
    </message>
    <message>
        <source>This line interrupts a grid, and is not a row of nine cells.</source>
        <translation>盤面の途中に、9マスの行ではない行があります。</translation>
    </message>
    <message>
        <source>This line is longer than the limit of %1 characters.</source>
        <translation>この行は上限の%1文字を超えています。</translation>
    </message>
    <message>
        <source>Pencil marks must be nine groups of digits, parted by commas.</source>
        <translation>メモは、カンマで区切った9組の数字にしてください。</translation>
    </message>
    <message>
        <source>This game&apos;s data is not one puzzle.</source>
        <translation>このゲームのデータは1つの問題になっていません。</translation>
    </message>
    <message>
        <source>The data for %1 is damaged.</source>
        <translation>%1のデータが壊れています。</translation>
    </message>
    <message>
        <source>KSudoku&apos;s %1 variant</source>
        <translation>KSudokuのバリエーション「%1」</translation>
    </message>
    <message>
        <source>a %1×%1 Sudoku</source>
        <translation>%1×%1の数独</translation>
    </message>
    <message>
        <source>The values must be 81 letters from b to j, or underscores.</source>
        <translation>値は、bからjの英字かアンダースコアで81文字にしてください。</translation>
    </message>
    <message>
        <source>This move is in no cell of the grid.</source>
        <translation>この手は盤面のどのマスにも該当しません。</translation>
    </message>
    <message>
        <source>This XML is neither OpenSudoku&apos;s nor KSudoku&apos;s.</source>
        <translation>このXMLはOpenSudokuのものでもKSudokuのものでもありません。</translation>
    </message>
    <message>
        <source>The XML is damaged: %1</source>
        <translation>XMLが壊れています：%1</translation>
    </message>
    <message>
        <source>The clues clash: %1 break a rule.</source>
        <translation>初期数字が矛盾しています：%1がルールに反しています。</translation>
    </message>
    <message>
        <source>The puzzle has no solution. Check it for a mistyped total or tank.</source>
        <translation>この問題には解がありません。合計や水槽に打ち間違いがないか確認してください。</translation>
    </message>
    <message>
        <source>The puzzle has more than one solution. Check it for a mistyped total or tank.</source>
        <translation>この問題には解が複数あります。合計や水槽に打ち間違いがないか確認してください。</translation>
    </message>
    <message>
        <source>This is a Binairo, but a Sudoku is needed here.</source>
        <translation>これはバイナイロですが、ここでは数独が必要です。</translation>
    </message>
    <message>
        <source>This is an Aquarium, but a Sudoku is needed here.</source>
        <translation>これはアクアリウムですが、ここでは数独が必要です。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands where a total should be.</source>
        <translation>合計があるべき場所に「%1」があります。</translation>
    </message>
    <message>
        <source>The total %1 is larger than the side of the grid, which is %2.</source>
        <translation>合計の%1が、盤面の一辺の長さ（%2）を超えています。</translation>
    </message>
    <message numerus="yes">
        <source>This row has %n tank label(s) after its total, but the grid is %1 wide.</source>
        <translation>
            <numerusform>この行には合計の後に水槽のラベルが%n個ありますが、盤面は%1列です。</numerusform>
        </translation>
    </message>
    <message>
        <source>The columns&apos; totals must come before the first row.</source>
        <translation>列の合計は、盤面の最初の行より前に書いてください。</translation>
    </message>
    <message numerus="yes">
        <source>This line has %n column total(s), but the grid is %1 wide.</source>
        <translation>
            <numerusform>この行には列の合計が%n個ありますが、盤面は%1列です。</numerusform>
        </translation>
    </message>
    <message>
        <source>The totals disagree: the rows add up to %1, and the columns to %2.</source>
        <translation>合計が一致しません：行の合計を足すと%1、列の合計を足すと%2です。</translation>
    </message>
    <message>
        <source>Tank &quot;%1&quot; is in two pieces: %2 is not joined to %3.</source>
        <translation>水槽「%1」が2つに分かれています：%2が%3とつながっていません。</translation>
    </message>
    <message>
        <source>The columns&apos; totals must follow this line, and then each row&apos;s total and tank labels.</source>
        <translation>この行の後には列の合計を、続けて各行の合計と水槽のラベルを書いてください。</translation>
    </message>
    <message>
        <source>This looks like a Sudoku, which cannot share a file with Binairos or Aquariums. Give it a file of its own.</source>
        <translation>これは数独のようです。バイナイロやアクアリウムと同じファイルには入れられないため、別のファイルにしてください。</translation>
    </message>
    <message>
        <source>A state must follow its puzzle&apos;s grid, and only once.</source>
        <translation>途中経過（state）は、その問題の盤面の後に1回だけ書いてください。</translation>
    </message>
    <message>
        <source>This row belongs to no puzzle. A grid needs &quot;binairo&quot;, &quot;binairo repeats&quot;, &quot;aquarium&quot; or &quot;state&quot; on a line above it.</source>
        <translation>この行はどの問題にも属していません。盤面の上には「binairo」「binairo repeats」「aquarium」「state」のいずれかの行が必要です。</translation>
    </message>
    <message>
        <source>This Aquarium is %1 wide, but its size must be from %2 to %3.</source>
        <translation>このアクアリウムは%1列ですが、サイズは%2から%3までにしてください。</translation>
    </message>
    <message>
        <source>This Binairo is %1 wide, which is odd. Its size must be even, from %2 to %3.</source>
        <translation>このバイナイロは%1列で、奇数です。サイズは%2から%3までの偶数にしてください。</translation>
    </message>
    <message>
        <source>This Binairo is %1 wide, but its size must be even, from %2 to %3.</source>
        <translation>このバイナイロは%1列ですが、サイズは%2から%3までの偶数にしてください。</translation>
    </message>
    <message numerus="yes">
        <source>This grid has %n row(s), but must be square, and is %1 wide.</source>
        <translation>
            <numerusform>この盤面は%n行%1列ですが、正方形でなければなりません。</numerusform>
        </translation>
    </message>
    <message>
        <source>This line gives the size as %1, but the grid is %2×%2.</source>
        <translation>この行ではサイズが%1となっていますが、盤面は%2×%2です。</translation>
    </message>
    <message>
        <source>No Binairo or Aquarium was found.</source>
        <translation>バイナイロもアクアリウムも見つかりません。</translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 puzzles.</source>
        <translation>ファイル内の問題が上限の%1問を超えています。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not %2, %3 or a blank.</source>
        <translation>「%1」は%2、%3、空きマスのどれでもありません。</translation>
    </message>
    <message numerus="yes">
        <source>This row has %n cell(s), but the grid is %1 wide.</source>
        <translation>
            <numerusform>この行は%nマスですが、盤面は%1列です。</numerusform>
        </translation>
    </message>
    <message>
        <source>No rows of 0, 1 and dots follow this line.</source>
        <translation>この行の後に、0、1、ドットからなる行がありません。</translation>
    </message>
    <message>
        <source>The state differs from the clue at %1.</source>
        <translation>途中経過（state）が%1の初期数字と異なります。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no meaning in an Unruly id.</source>
        <translation>「%1」はUnrulyのIDでは使えません。</translation>
    </message>
    <message numerus="yes">
        <source>This id has %n cell(s), not %1.</source>
        <translation>
            <numerusform>このIDは%1マスではなく%nマスです。</numerusform>
        </translation>
    </message>
    <message>
        <source>This Unruly puzzle is %1×%2, but a Binairo must be square.</source>
        <translation>このUnrulyの問題は%1×%2ですが、バイナイロは正方形でなければなりません。</translation>
    </message>
    <message>
        <source>This is Unruly&apos;s random seed. Copy the game&apos;s specific id instead.</source>
        <translation>これはUnrulyの乱数シードです。代わりにゲーム固有のIDをコピーしてください。</translation>
    </message>
    <message>
        <source>The seats do not make up the teams of this mode.</source>
        <translation>席の構成がこのモードのチーム編成と合いません。</translation>
    </message>
    <message>
        <source>In this mode every seat has the same puzzle.</source>
        <translation>このモードでは、すべての席が同じ問題を使います。</translation>
    </message>
    <message>
        <source>The search gave up before it could tell whether the puzzle has exactly one solution. Check it for a slip.</source>
        <translation>解が1つだけかどうか分かる前に探索を打ち切りました。入力ミスがないか確認してください。</translation>
    </message>
    <message>
        <source>This code from GNOME Sudoku is damaged. Copy it again.</source>
        <translation>このGNOME Sudokuのコードは壊れています。もう一度コピーしてください。</translation>
    </message>
    <message>
        <source>This looks like a Binairo, not a Sudoku. Put &quot;binairo&quot; alone on a line above it.</source>
        <translation>これは数独ではなくBinairoのようです。上の行に「binairo」とだけ書いてください。</translation>
    </message>
    <message>
        <source>This looks like an Aquarium, not a Sudoku. Put &quot;aquarium&quot; alone on a line above it.</source>
        <translation>これは数独ではなくアクアリウムのようです。上の行に「aquarium」とだけ書いてください。</translation>
    </message>
    <message>
        <source>These lines look like a grid, but are not rows of nine cells.</source>
        <translation>これらの行は盤面のようですが、9マスの行になっていません。</translation>
    </message>
    <message>
        <source>This game&apos;s data does not have three to five fields for each of 81 cells.</source>
        <translation>このゲームのデータは、81マスそれぞれに3～5個の項目がある形式になっていません。</translation>
    </message>
    <message>
        <source>A pace must be from %1 to %2 seconds a cell.</source>
        <translation>ペースは1マスあたり%1～%2秒でなければなりません。</translation>
    </message>
</context>
<context>
    <name>RaceWording</name>
    <message>
        <source>Rival</source>
        <extracomment>Stands for a name that is too long, in &quot;%1 leads&quot; and &quot;%1 wins&quot;.</extracomment>
        <translation>相手</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 %2, %3 %4</source>
        <extracomment>Spoken. Two names, each with how much of their puzzle is done.</extracomment>
        <translation>%1 %2、%3 %4</translation>
    </message>
    <message>
        <source>No winner</source>
        <extracomment>In a narrow column: the match is over with no winner, or neither side is ahead.</extracomment>
        <translation>勝者なし</translation>
    </message>
    <message>
        <source>Neck and neck</source>
        <translation>互角</translation>
    </message>
    <message>
        <source>You lead</source>
        <extracomment>In a narrow column, so keep it short.</extracomment>
        <translation>あなたが先行</translation>
    </message>
    <message>
        <source>%1 leads</source>
        <translation>%1が先行</translation>
    </message>
    <message>
        <source>You take the lead.</source>
        <translation>あなたがリードしました。</translation>
    </message>
    <message>
        <source>%1 takes the lead.</source>
        <translation>%1がリードしました。</translation>
    </message>
    <message numerus="yes">
        <source>You have %n cell(s) to go.</source>
        <translation>
            <numerusform>あなたは残り%nマスです。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n cell(s) to go.</source>
        <translation>
            <numerusform>%1は残り%nマスです。</numerusform>
        </translation>
    </message>
    <message>
        <source>At %1: %2.</source>
        <extracomment>%1 is a time, and %2 both players with how far they had come.</extracomment>
        <translation>%1の時点：%2。</translation>
    </message>
    <message numerus="yes">
        <source>The lead changed %n time(s).</source>
        <translation>
            <numerusform>リードが%n回入れ替わりました。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <extracomment>In a list. %1 is an ability, and %2 a time.</extracomment>
        <translation>%2に%1</translation>
    </message>
    <message>
        <source>a mistake at %1</source>
        <translation>%1にミス</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>ほか%n件</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <extracomment>%1 is a player, and %2 a list of their abilities and mistakes.</extracomment>
        <translation>%1：%2。</translation>
    </message>
</context>
<context>
    <name>ReplayText</name>
    <message>
        <source>A name is longer than the limit of %1 characters.</source>
        <translation>名前が上限の%1文字を超えています。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an ability.</source>
        <translation>「%1」というアビリティはありません。</translation>
    </message>
    <message>
        <source>A loadout has two abilities of the tier of &quot;%1&quot;.</source>
        <translation>1つの編成に、「%1」のランクのアビリティが2つあります。</translation>
    </message>
    <message>
        <source>This is not a SudoDuel replay.</source>
        <translation>SudoDuelのリプレイではありません。</translation>
    </message>
    <message>
        <source>This replay has version %1, from a newer SudoDuel. Update to open it.</source>
        <translation>このリプレイはバージョン%1で、より新しいSudoDuelのものです。開くには更新してください。</translation>
    </message>
    <message>
        <source>Each puzzle must be 81 digits and dots.</source>
        <translation>各問題は、数字とドットで81文字にしてください。</translation>
    </message>
    <message>
        <source>&quot;ms&quot; runs backwards, from %1 to %2.</source>
        <translation>「ms」が%1から%2へ逆戻りしています。</translation>
    </message>
    <message>
        <source>&quot;gestures&quot; must be 3 or 5.</source>
        <translation>「gestures」は3か5にしてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a command.</source>
        <translation>「%1」というコマンドはありません。</translation>
    </message>
    <message>
        <source>This replay has version %1 but no &quot;rules&quot;. It is damaged, or from a newer SudoDuel.</source>
        <translation>このリプレイはバージョン%1ですが&quot;rules&quot;がありません。壊れているか、より新しいSudoDuelのものです。</translation>
    </message>
    <message>
        <source>A replay with the rules &quot;%1&quot; must have version 2.</source>
        <translation>ルール「%1」のリプレイはバージョン2でなければなりません。</translation>
    </message>
    <message>
        <source>This replay has the rules &quot;%1&quot;, from a newer SudoDuel. Update to open it.</source>
        <translation>このリプレイのルール「%1」は、より新しいSudoDuelのものです。開くには更新してください。</translation>
    </message>
</context>
<context>
    <name>Rival</name>
    <message>
        <source>Sir Snail</source>
        <translation>カタツムリ卿</translation>
    </message>
    <message>
        <source>Granny Tortoise</source>
        <translation>カメばあちゃん</translation>
    </message>
    <message>
        <source>Dizzy Duck</source>
        <translation>ふらふらアヒル</translation>
    </message>
    <message>
        <source>Captain Crab</source>
        <translation>カニ船長</translation>
    </message>
    <message>
        <source>Busy Bee</source>
        <translation>せっせとハチ</translation>
    </message>
    <message>
        <source>Professor Owl</source>
        <translation>フクロウ博士</translation>
    </message>
    <message>
        <source>Count Bat</source>
        <translation>コウモリ伯爵</translation>
    </message>
    <message>
        <source>Hasty Hare</source>
        <translation>せっかちウサギ</translation>
    </message>
    <message>
        <source>Madame Fox</source>
        <translation>マダム・キツネ</translation>
    </message>
    <message>
        <source>King Robot</source>
        <translation>ロボット王</translation>
    </message>
    <message>
        <source>Jots a note before nearly every digit.</source>
        <translation>ほぼ毎回、先にメモを書きます。</translation>
    </message>
    <message>
        <source>Rushes ahead, and often slips.</source>
        <translation>先を急いで、よく間違えます。</translation>
    </message>
    <message>
        <source>Saves up for the heaviest blow.</source>
        <translation>大技のためにポイントをためます。</translation>
    </message>
    <message>
        <source>Spends every point at once.</source>
        <translation>ポイントをすぐに使います。</translation>
    </message>
    <message>
        <source>Starts slowly, and finishes fast.</source>
        <translation>出足は遅く、終盤は速い。</translation>
    </message>
    <message>
        <source>Takes as long over an easy cell as over a hard one.</source>
        <translation>どのマスにも同じだけ時間をかけます。</translation>
    </message>
    <message>
        <source>Has no weakness.</source>
        <translation>弱点はありません。</translation>
    </message>
</context>
<context>
    <name>RoomPeople</name>
    <message>
        <source>Add friend</source>
        <translation>フレンドに追加</translation>
    </message>
    <message>
        <source>Unblock</source>
        <translation>ブロック解除</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>ミュート解除</translation>
    </message>
    <message>
        <source>Mute them</source>
        <translation>ミュート</translation>
    </message>
    <message>
        <source>Which player?</source>
        <translation>どのプレイヤー？</translation>
    </message>
</context>
<context>
    <name>RoomWording</name>
    <message>
        <source>Single match</source>
        <translation>1試合</translation>
    </message>
    <message>
        <source>Best of %1</source>
        <translation>%1番勝負</translation>
    </message>
    <message>
        <source>%1&apos;s game is too old for the Standard rules, so this match is Classic.</source>
        <translation>%1のゲームは古くスタンダードに対応していないため、この対戦はクラシックです。</translation>
    </message>
    <message>
        <source>Another player asked for the Classic rules, so this match is Classic.</source>
        <translation>ほかのプレイヤーがクラシックを選んだため、この対戦はクラシックです。</translation>
    </message>
    <message>
        <source>This lobby is too old for the Standard rules, so this match is Classic.</source>
        <translation>このロビーは古くスタンダードに対応していないため、この対戦はクラシックです。</translation>
    </message>
    <message>
        <source>An even match: each puzzle suits its player, so anyone can win.</source>
        <translation>互角の対戦：問題が各自に合わせてあり、誰でも勝てます。</translation>
    </message>
    <message>
        <source>A level match: both sides get the same puzzle.</source>
        <translation>同条件の対戦：両者が同じ問題を解きます。</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <extracomment>The matches that each side has won; the first is the player&apos;s own.</extracomment>
        <translation>%1対%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Score so far: %1</source>
        <translation>通算：%1</translation>
    </message>
    <message>
        <source>New series</source>
        <translation>新しいシリーズ</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>次の対戦</translation>
    </message>
    <message>
        <source>Your team</source>
        <translation>あなたのチーム</translation>
    </message>
    <message>
        <source>The other team</source>
        <translation>相手チーム</translation>
    </message>
    <message>
        <source>You win the series %1</source>
        <translation>%1でシリーズに勝利</translation>
    </message>
    <message>
        <source>%1 wins the series %2</source>
        <translation>%1が%2でシリーズに勝利</translation>
    </message>
    <message>
        <source>%1 %2–%3 %4</source>
        <extracomment>A running score: a side and its wins, then the other&apos;s wins and its name.</extracomment>
        <translation>%1 %2対%3 %4</translation>
    </message>
    <message>
        <source>A level match: everyone gets the same puzzle.</source>
        <translation>同条件の対戦：全員が同じ問題を解きます。</translation>
    </message>
    <message>
        <source>Puzzles sized by pace</source>
        <translation>ペースに合わせた問題</translation>
    </message>
</context>
<context>
    <name>SaveFile</name>
    <message>
        <source>A damaged save was set aside in %1. %2</source>
        <translation>壊れたセーブデータを%1に退避しました。%2</translation>
    </message>
    <message>
        <source>That game is open in another SudoDuel window.</source>
        <translation>そのゲームは別のSudoDuelのウィンドウで開かれています。</translation>
    </message>
</context>
<context>
    <name>SaveText</name>
    <message>
        <source>&quot;%1&quot; is not a move.</source>
        <translation>「%1」という手はありません。</translation>
    </message>
    <message>
        <source>This is not a saved practice game.</source>
        <translation>練習のセーブデータではありません。</translation>
    </message>
    <message>
        <source>This game was saved by a newer SudoDuel. Update to open it.</source>
        <translation>このゲームは、より新しいSudoDuelで保存されています。開くには更新してください。</translation>
    </message>
    <message>
        <source>The puzzle must be a Sudoku of 81 digits and dots.</source>
        <translation>問題は、数字とドット81文字の数独にしてください。</translation>
    </message>
    <message>
        <source>A link must join two different marks.</source>
        <translation>リンクは異なる2つのメモを結ぶ必要があります。</translation>
    </message>
</context>
<context>
    <name>SettingsFile</name>
    <message>
        <source>Your settings could not be saved in %1. They last until you quit.</source>
        <translation>設定を%1に保存できませんでした。終了するまでは有効です。</translation>
    </message>
    <message>
        <source>settings.ini is damaged. What could be read is kept; the rest is at its default.</source>
        <translation>settings.ini が壊れています。読み取れた設定はそのまま使い、残りは初期値にしました。</translation>
    </message>
    <message>
        <source>settings.ini is from a newer SudoDuel. What this one does not know is left in it.</source>
        <translation>settings.ini は、より新しいSudoDuelのものです。認識できない項目はそのまま残します。</translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) in settings.ini cannot be used, so the default applies: %1.</source>
        <translation>
            <numerusform>settings.ini の%n個の値が使えないため、初期値を適用します：%1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s) in settings.ini not known, and left alone: %1.</source>
        <translation>
            <numerusform>settings.ini の%n個の設定は認識できないため、そのまま残します：%1。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SheetSpeech</name>
    <message>
        <source>empty</source>
        <translation>未設定</translation>
    </message>
    <message>
        <source>marked wrong</source>
        <translation>間違いの印あり</translation>
    </message>
    <message>
        <source>margin of row %1: %2</source>
        <extracomment>Spoken. %2 is a list of digits, or &quot;empty&quot;.</extracomment>
        <translation>%1行目の余白：%2</translation>
    </message>
    <message>
        <source>margin of column %1: %2</source>
        <translation>%1列目の余白：%2</translation>
    </message>
    <message>
        <source>colour %1</source>
        <translation>色 %1</translation>
    </message>
    <message numerus="yes">
        <source>candidate(s) %1</source>
        <translation>
            <numerusform>候補 %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>centre mark(s) %1</source>
        <translation>
            <numerusform>中央メモ %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>corner mark(s) %1</source>
        <translation>
            <numerusform>隅メモ %1</numerusform>
        </translation>
    </message>
    <message>
        <source>the hint is about this cell</source>
        <translation>ヒントの対象マス</translation>
    </message>
    <message>
        <source>part of the hint</source>
        <translation>ヒントに関係するマス</translation>
    </message>
    <message>
        <source>easiest to fill in</source>
        <translation>最も埋めやすい</translation>
    </message>
    <message>
        <source>next easiest to fill in</source>
        <translation>次に埋めやすい</translation>
    </message>
    <message>
        <source>easiest to narrow down</source>
        <translation>最も絞り込みやすい</translation>
    </message>
    <message>
        <source>next easiest to narrow down</source>
        <translation>次に絞り込みやすい</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Between the spoken phrases that describe one cell.</extracomment>
        <translation>、</translation>
    </message>
    <message>
        <source>%1 not tinted</source>
        <extracomment>Spoken. %1 is the digit of a mark.</extracomment>
        <translation>%1は色なし</translation>
    </message>
    <message>
        <source>%1 tinted green</source>
        <translation>%1は緑</translation>
    </message>
    <message>
        <source>%1 tinted blue</source>
        <translation>%1は青</translation>
    </message>
    <message>
        <source>%1 tinted violet</source>
        <translation>%1は紫</translation>
    </message>
    <message>
        <source>%1 tinted red</source>
        <translation>%1は赤</translation>
    </message>
    <message>
        <source>%1 not linked to %2 in %3</source>
        <extracomment>Spoken. %1 and %2 are the digits of marks, and %3 is a cell.</extracomment>
        <translation>%1と%3の%2はリンクなし</translation>
    </message>
    <message>
        <source>%1 strongly linked to %2 in %3</source>
        <translation>%1と%3の%2は強リンク</translation>
    </message>
    <message>
        <source>%1 weakly linked to %2 in %3</source>
        <translation>%1と%3の%2は弱リンク</translation>
    </message>
    <message>
        <source>%1 lit</source>
        <translation>%1を強調中</translation>
    </message>
    <message>
        <source>lit as a pair</source>
        <translation>2択として強調中</translation>
    </message>
    <message>
        <source>a link starts at %1</source>
        <translation>%1からリンクを開始</translation>
    </message>
</context>
<context>
    <name>SlipText</name>
    <message>
        <source>row %1</source>
        <translation>%1行目</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>%1列目</translation>
    </message>
    <message>
        <source>Should %1 be %2?</source>
        <translation>%1は%2ではありませんか？</translation>
    </message>
    <message>
        <source>Does the clue in %1 belong in %2?</source>
        <translation>%1の初期数字は%2のものではありませんか？</translation>
    </message>
    <message>
        <source>Should %1 be blank?</source>
        <translation>%1は空欄ではありませんか？</translation>
    </message>
    <message>
        <source>Have the totals of %1 and %2 changed places?</source>
        <translation>%1と%2の合計が入れ替わっていませんか？</translation>
    </message>
    <message>
        <source>Does %1 belong to the tank of %2?</source>
        <translation>%1は%2と同じ水槽ではありませんか？</translation>
    </message>
    <message>
        <source>Should the total of %1 be %2, and that of %3 be %4?</source>
        <translation>%1の合計は%2、%3の合計は%4ではありませんか？</translation>
    </message>
    <message>
        <source>Two solutions differ at %1.</source>
        <translation>2つの解が%1で異なります。</translation>
    </message>
    <message>
        <source>Other small changes would do as well.</source>
        <translation>ほかの小さな修正でも直る可能性があります。</translation>
    </message>
    <message>
        <source>There is no way to fill %1.</source>
        <translation>%1を埋める方法がありません。</translation>
    </message>
</context>
<context>
    <name>StepWording</name>
    <message>
        <source>So %1 is %2. That rules out %2 in every cell that sees them all: %3.</source>
        <translation>したがって%1が%2です。そのすべてが見えるマス（%3）から%2を除外できます。</translation>
    </message>
    <message>
        <source>That rules out %1.</source>
        <translation>これで%1を除外できます。</translation>
    </message>
    <message>
        <source>This chain shows that %1, for to deny it leads back to it.</source>
        <translation>このチェーンは「%1」を示します。否定しても同じ結論に戻るからです。</translation>
    </message>
    <message>
        <source>One end of this chain is true: %1, or %2.</source>
        <translation>このチェーンの端は、「%1」か「%2」のどちらかが真です。</translation>
    </message>
    <message>
        <source>This chain closes into a loop. Either all its discs are true or all its rings, so every dashed line has one true end.</source>
        <translation>このチェーンは閉じてループになります。丸がすべて真か輪がすべて真なので、どの破線も片方の端が真です。</translation>
    </message>
    <message>
        <source>These cells can only be %1, and each sees the next, so they take turns. One digit is in %2, and the other in %3.</source>
        <translation>これらのマスは%1だけで、順に見えているので交互になります。一方の数字は%2に、もう一方は%3に入ります。</translation>
    </message>
    <message>
        <source>%1 sees %2 and %3, which hold both digits, so it is not %4.</source>
        <translation>%1からは両方の数字が入る%2と%3が見えるので、%4にはなりません。</translation>
    </message>
    <message>
        <source>If %1, then %2.</source>
        <extracomment>Two clauses, such as &quot;r1c1 is not 3&quot; and &quot;it is 4, its only other candidate&quot;.</extracomment>
        <translation>「%1」とすると、%2。</translation>
    </message>
    <message>
        <source>Then %1, so %2.</source>
        <translation>すると%1。よって%2。</translation>
    </message>
    <message>
        <source>Then %1, which is where we began. If it is true instead, the same links run backwards.</source>
        <translation>すると%1。これで出発点に戻ります。出発点が真なら、同じリンクを逆にたどれます。</translation>
    </message>
    <message>
        <source>So %1 is %2, and not %3.</source>
        <translation>したがって%1は%2で、%3にはなりません。</translation>
    </message>
    <message>
        <source>So %1 is %2, or else it sees a %3 in %4. Either way, it is not %3.</source>
        <translation>したがって%1は%2であるか、%4の%3が見えます。どちらにしても%3は入りません。</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <extracomment>A clause. %1 is a cell, or a group such as &quot;r1c1 or r1c2&quot;.</extracomment>
        <translation>%1は%2</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1は%2ではない</translation>
    </message>
    <message>
        <source>the group of %1 has no %2</source>
        <translation>グループ%1に%2は入らない</translation>
    </message>
    <message>
        <source>it is %1, its only other candidate</source>
        <translation>そこは残る唯一の候補の%1です</translation>
    </message>
    <message>
        <source>%1 is %2, the only other place for it in %3</source>
        <translation>%3で残る唯一の場所の%1が%2です</translation>
    </message>
    <message>
        <source>the group of %1 has the %2, as %3 has no other place for it</source>
        <translation>%3にほかの場所がないので、グループ%1に%2が入ります</translation>
    </message>
    <message>
        <source>%1 (same row)</source>
        <translation>%1（同じ行）</translation>
    </message>
    <message>
        <source>%1 (same column)</source>
        <translation>%1（同じ列）</translation>
    </message>
    <message>
        <source>%1 (same box)</source>
        <translation>%1（同じブロック）</translation>
    </message>
    <message>
        <source>%1 (same cell)</source>
        <translation>%1（同じマス）</translation>
    </message>
    <message>
        <source>A solid line joins the only two places for %1 in a row, column or box, so exactly one of its ends is %1.</source>
        <translation>実線は、行・列・ブロックで%1が入るただ2つの場所を結びます。ちょうど片方の端が%1です。</translation>
    </message>
    <message>
        <source>So either every disc is %1 (%2), or every ring is (%3).</source>
        <translation>したがって、丸（%2）がすべて%1か、輪（%3）がすべてそうかのどちらかです。</translation>
    </message>
    <message>
        <source>Likewise, either every square is %1 (%2), or every diamond is (%3).</source>
        <translation>同様に、四角（%2）がすべて%1か、ひし形（%3）がすべてそうかのどちらかです。</translation>
    </message>
    <message>
        <source>%1 see each other, so the discs and the squares are not both %2. Then the rings are, or the diamonds.</source>
        <translation>%1は互いに見えるので、丸と四角が両方%2になることはありません。すると輪かひし形がそうなります。</translation>
    </message>
    <message>
        <source>%1 are marked alike, but see each other, so they are not both %2.</source>
        <translation>%1は同じ印ですが互いに見えるので、両方が%2にはなりません。</translation>
    </message>
    <message>
        <source>%1 sees %2, and %3 sees %4. One of %2 and %4 is %5.</source>
        <translation>%1から%2が、%3から%4が見えます。%2と%4のどちらかは%5です。</translation>
    </message>
    <message>
        <source>Cells that are marked alike stand or fall together, which rules out %1 in %2.</source>
        <translation>同じ印のマスは真偽が一致するので、%2から%1を除外できます。</translation>
    </message>
    <message>
        <source>%1 sees %2 and %3. One of those is %4, so %1 is not.</source>
        <translation>%1から%2と%3が見えます。どちらかが%4なので、%1には入りません。</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only go in %3. Those all lie in %4, so wherever it goes, it is the %2 of %4 as well.</source>
        <translation>%1で%2が入るのは%3だけです。どれも%4にあるので、どこに入っても、それが%4の%2になります。</translation>
    </message>
    <message>
        <source>In %1, the cells %2 can hold nothing but %3. That is as many digits as cells, so they use all of them up, and leave none for a cell that sees them all.</source>
        <translation>%1で、%2に入るのは%3だけです。数字とマスが同数なので全部使い切り、そのすべてが見えるマスには残りません。</translation>
    </message>
    <message>
        <source>In %1, the digits %2 can only go in %3. That is as many cells as digits, so they fill those cells, and leave no room for anything else.</source>
        <translation>%1で%2が入るのは%3だけです。マスと数字が同数なのでそれらのマスは埋まり、ほかの数字は入りません。</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only go where they cross %3 (discs).</source>
        <translation>%1で%2が入るのは、%3との交点（丸）だけです。</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only go where they cross %3 (discs), or in a fin: %4 (diamonds).</source>
        <translation>%1で%2が入るのは、%3との交点（丸）か、フィンの%4（ひし形）だけです。</translation>
    </message>
    <message>
        <source>If no fin is %1, each of those lines needs a disc to be, each in another crossing line. Then %2 have no room for another %1.</source>
        <translation>どのフィンも%1でなければ、各ラインは別々の交差ラインの丸に置くことになります。すると%2にほかの%1は入りません。</translation>
    </message>
    <message>
        <source>If a fin is %1, no cell that sees it is.</source>
        <translation>フィンが%1なら、それが見えるマスには入りません。</translation>
    </message>
    <message>
        <source>Either way, %1 is ruled out where a cell of the crossing lines sees every fin: %2.</source>
        <translation>どちらにしても、交差ライン上ですべてのフィンが見えるマス（%2）から%1を除外できます。</translation>
    </message>
    <message>
        <source>The pivot, %1 (squares), can only be %2. It sees both pincers (discs).</source>
        <translation>軸の%1（四角）に入るのは%2だけです。軸からは両方の翼（丸）が見えます。</translation>
    </message>
    <message>
        <source>If it is %1, then %2 is %3, its only other candidate.</source>
        <translation>それが%1なら、%2は残る唯一の候補の%3です。</translation>
    </message>
    <message>
        <source>Otherwise it is %1 itself.</source>
        <translation>そうでなければ、軸自身が%1です。</translation>
    </message>
    <message>
        <source>Take %1 (discs), where %2 crosses %3, with %4 (rings) in the line and %5 (squares) in the box. They can hold nothing but %6.</source>
        <translation>%2と%3の交差部の%1（丸）に、ラインの%4（輪）とブロックの%5（四角）を加えます。これらに入るのは%6だけです。</translation>
    </message>
    <message>
        <source>Their places for %1 all lie in %2, which allows one of each.</source>
        <translation>このうち%1の場所はすべて%2にあるので、1つずつしか入りません。</translation>
    </message>
    <message>
        <source>They can hold %1 twice: once in the line, and once in the box.</source>
        <translation>%1はラインとブロックに1回ずつ、計2回入れます。</translation>
    </message>
    <message>
        <source>That is just enough to fill these cells, so every one of those digits is used.</source>
        <translation>これでちょうどマスが埋まるので、どの数字も必ず使われます。</translation>
    </message>
    <message>
        <source>Set A (discs) is %1, with the candidates %2.</source>
        <translation>集合A（丸）は%1で、候補は%2です。</translation>
    </message>
    <message>
        <source>Set B (squares) is %1, with the candidates %2.</source>
        <translation>集合B（四角）は%1で、候補は%2です。</translation>
    </message>
    <message>
        <source>Set C (rings) is %1, with the candidates %2.</source>
        <translation>集合C（輪）は%1で、候補は%2です。</translation>
    </message>
    <message>
        <source>A set lies in one row, column or box, and has one more candidate than cells. So it holds all of its candidates but one.</source>
        <translation>集合は1つの行・列・ブロックにあり、候補がマスより1つ多いので、1つを除くすべての候補が入ります。</translation>
    </message>
    <message>
        <source>Every %1 of A sees every %1 of B, so only one of them can hold it.</source>
        <translation>Aのどの%1からもBのすべての%1が見えるので、入るのは片方だけです。</translation>
    </message>
    <message>
        <source>The set that lacks %1 holds all its other candidates.</source>
        <translation>%1が入らないほうの集合には、ほかの候補がすべて入ります。</translation>
    </message>
    <message>
        <source>Neither set can lack both, so each holds one of the two, and all its other candidates.</source>
        <translation>両方を欠くことはできないので、どちらの集合にも2つのうち1つと、ほかの候補すべてが入ります。</translation>
    </message>
    <message>
        <source>Every %1 of A sees every %1 of C, and every %2 of B sees every %2 of C.</source>
        <translation>Aのどの%1からもCのすべての%1が見え、Bのどの%2からもCのすべての%2が見えます。</translation>
    </message>
    <message>
        <source>C holds %1 or %2. So A lacks %1, or B lacks %2, and that set holds all its other candidates.</source>
        <translation>Cには%1か%2が入ります。したがってAが%1を欠くかBが%2を欠き、その集合にはほかの候補がすべて入ります。</translation>
    </message>
    <message>
        <source>The corners %1 lie in two rows, two columns and two boxes. They cannot end up with only %2: those could be swapped, and the puzzle has just one solution.</source>
        <translation>四隅の%1は2行・2列・2ブロックにあります。%2だけで埋まると入れ替えができてしまいますが、この問題の解は1つです。</translation>
    </message>
    <message>
        <source>Only %1 has anything else, so it must be %2.</source>
        <translation>ほかの候補があるのは%1だけなので、そこは%2です。</translation>
    </message>
    <message>
        <source>Their only other candidate is %1 (diamonds).</source>
        <translation>ほかの候補は%1（ひし形）だけです。</translation>
    </message>
    <message>
        <source>So %1 is %2 (diamonds). Count that as one cell.</source>
        <translation>したがって%1が%2（ひし形）です。これを1マスと数えます。</translation>
    </message>
    <message>
        <source>With %1 (squares), that makes as many cells of %2 as they have digits: %3. They use all of them up, and leave none for a cell that sees them all.</source>
        <translation>%1（四角）と合わせると、%2でマスと数字（%3）が同数になります。全部使い切るので、そのすべてが見えるマスには残りません。</translation>
    </message>
    <message>
        <source>Only %1 have anything else. In %2, the digit %3 can only go in those two. If one of them were %4, the other would be %3, and no corner would be anything else.</source>
        <translation>ほかの候補があるのは%1だけです。%2で%3が入るのはこの2マスだけです。片方が%4ならもう片方は%3となり、四隅にほかの数字がなくなります。</translation>
    </message>
    <message>
        <source>Only %1 have anything else. In %2, the digit %3 can only go in the corners. If one of those two were %3, so would the other be, and the remaining corners would be %4.</source>
        <translation>ほかの候補があるのは%1だけです。%2で%3が入るのは四隅だけです。この2マスの片方が%3ならもう片方もそうなり、残りの隅は%4になります。</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only go in the corners (solid lines).</source>
        <translation>%1で%2が入るのは四隅だけです（実線）。</translation>
    </message>
    <message>
        <source>If %1 were %2, then %3 would both be %4. That would leave only %2 for %5, and no corner would be anything else.</source>
        <translation>%1が%2なら、%3はどちらも%4です。すると%5には%2しか残らず、四隅にほかの数字がなくなります。</translation>
    </message>
    <message>
        <source>Every empty cell has two candidates, except %1. Without its %2 (diamond), every candidate would also have exactly two places in each row, column and box.</source>
        <translation>%1以外の空きマスは、どれも候補が2つです。その%2（ひし形）がなければ、どの候補も各行・列・ブロックにちょうど2か所ずつになります。</translation>
    </message>
    <message>
        <source>In such a grid, taking the other candidate in every cell turns one solution into a second. The puzzle has just one, so %1 is %2.</source>
        <translation>そのような盤面では、全マスでもう一方の候補を選ぶと別の解ができます。解は1つなので、%1は%2です。</translation>
    </message>
    <message>
        <source>In these sentences each ring is false and each disc is true. A solid line has at least one true end, and a dashed line at most one.</source>
        <translation>これらの文では、輪はすべて偽、丸はすべて真です。実線は少なくとも片方の端が真、破線は多くても片方だけが真です。</translation>
    </message>
    <message>
        <source>So %3 each put their %1 in a different one of %2. That leaves no room there for any other %1.</source>
        <translation>つまり%3は、%2のそれぞれ別の1本に%1を置きます。そこにほかの%1が入る余地はありません。</translation>
    </message>
</context>
<context>
    <name>SudokuWords</name>
    <message>
        <source>row %1</source>
        <translation>%1行目</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>%1列目</translation>
    </message>
    <message>
        <source>box %1</source>
        <translation>ブロック%1</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <extracomment>Digits, and the cells in which they are candidates.</extracomment>
        <translation>%2の%1</translation>
    </message>
    <message>
        <source>; </source>
        <translation>、</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1か%2</translation>
    </message>
</context>
<context>
    <name>TechniqueWording</name>
    <message>
        <source>Pointing pair</source>
        <translation>ポインティングペア</translation>
    </message>
    <message>
        <source>Box-line reduction</source>
        <translation>ボックス・ライン・リダクション</translation>
    </message>
    <message>
        <source>Naked pair</source>
        <translation>二国同盟</translation>
    </message>
    <message>
        <source>Hidden pair</source>
        <translation>隠れ二国同盟</translation>
    </message>
    <message>
        <source>Naked triple</source>
        <translation>三国同盟</translation>
    </message>
    <message>
        <source>X-wing</source>
        <translation>Xウイング</translation>
    </message>
    <message>
        <source>Hidden triple</source>
        <translation>隠れ三国同盟</translation>
    </message>
    <message>
        <source>Swordfish</source>
        <translation>ソードフィッシュ</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>スカイスクレイパー</translation>
    </message>
    <message>
        <source>Two-string kite</source>
        <translation>ツーストリングカイト</translation>
    </message>
    <message>
        <source>XY-wing</source>
        <translation>XYウイング</translation>
    </message>
    <message>
        <source>XYZ-wing</source>
        <translation>XYZウイング</translation>
    </message>
    <message>
        <source>W-wing</source>
        <translation>Wウイング</translation>
    </message>
    <message>
        <source>Unique rectangle</source>
        <translation>ユニークレクタングル</translation>
    </message>
    <message>
        <source>Simple colouring</source>
        <translation>シンプルカラーリング</translation>
    </message>
    <message>
        <source>Naked quad</source>
        <translation>四国同盟</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>ジェリーフィッシュ</translation>
    </message>
    <message>
        <source>Hidden quad</source>
        <translation>隠れ四国同盟</translation>
    </message>
    <message>
        <source>Turbot fish</source>
        <translation>ターボットフィッシュ</translation>
    </message>
    <message>
        <source>Empty rectangle</source>
        <translation>エンプティレクタングル</translation>
    </message>
    <message>
        <source>Finned X-wing</source>
        <translation>フィン付きXウイング</translation>
    </message>
    <message>
        <source>Sashimi X-wing</source>
        <translation>サシミXウイング</translation>
    </message>
    <message>
        <source>Remote pair</source>
        <translation>リモートペア</translation>
    </message>
    <message>
        <source>BUG+1</source>
        <translation>BUG+1</translation>
    </message>
    <message>
        <source>Hidden rectangle</source>
        <translation>隠れレクタングル</translation>
    </message>
    <message>
        <source>Finned swordfish</source>
        <translation>フィン付きソードフィッシュ</translation>
    </message>
    <message>
        <source>Sashimi swordfish</source>
        <translation>サシミソードフィッシュ</translation>
    </message>
    <message>
        <source>Finned jellyfish</source>
        <translation>フィン付きジェリーフィッシュ</translation>
    </message>
    <message>
        <source>Sashimi jellyfish</source>
        <translation>サシミジェリーフィッシュ</translation>
    </message>
    <message>
        <source>Multi-colouring</source>
        <translation>マルチカラーリング</translation>
    </message>
    <message>
        <source>Sue de Coq</source>
        <translation>スー・ド・コック</translation>
    </message>
    <message>
        <source>X-chain</source>
        <translation>Xチェーン</translation>
    </message>
    <message>
        <source>XY-chain</source>
        <translation>XYチェーン</translation>
    </message>
    <message>
        <source>Continuous loop</source>
        <translation>連続ループ</translation>
    </message>
    <message>
        <source>Alternating inference chain</source>
        <translation>交互推論チェーン</translation>
    </message>
    <message>
        <source>Grouped loop</source>
        <translation>グループ付きループ</translation>
    </message>
    <message>
        <source>Grouped chain</source>
        <translation>グループ付きチェーン</translation>
    </message>
    <message>
        <source>ALS-XZ</source>
        <translation>ALS-XZ</translation>
    </message>
    <message>
        <source>ALS-XY-wing</source>
        <translation>ALS-XYウイング</translation>
    </message>
    <message>
        <source>A digit&apos;s places in a box all lie in one line.</source>
        <translation>あるブロックで、ある数字の入る場所がすべて一直線に並んでいます。</translation>
    </message>
    <message>
        <source>A digit&apos;s places in a line all lie in one box.</source>
        <translation>ある行か列で、ある数字の入る場所がすべて同じブロックにあります。</translation>
    </message>
    <message>
        <source>Some cells of one row, column or box have only as many candidates as there are cells.</source>
        <translation>同じ行・列・ブロックのいくつかのマスに、マスの数と同じ種類の候補しかありません。</translation>
    </message>
    <message>
        <source>Some digits of one row, column or box have only as many places as there are digits.</source>
        <translation>同じ行・列・ブロックのいくつかの数字に、数字の数と同じだけの場所しかありません。</translation>
    </message>
    <message>
        <source>In some lines, a digit is confined to as many lines that cross them.</source>
        <translation>何本かのラインで、ある数字の場所が同じ本数の交差するラインに限られています。</translation>
    </message>
    <message>
        <source>Two parallel lines have two places each for a digit, and one pair of ends is level.</source>
        <translation>平行な2本のラインに、ある数字の場所が2つずつあり、片方の端がそろっています。</translation>
    </message>
    <message>
        <source>A row and a column have two places each for a digit, and meet in a box.</source>
        <translation>ある行と列に、ある数字の場所が2つずつあり、同じブロックで出会っています。</translation>
    </message>
    <message>
        <source>A cell with two candidates sees two more such cells, which share a third digit.</source>
        <translation>候補が2つのマスから、3つ目の数字を共有する、候補が2つのマスが2つ見えています。</translation>
    </message>
    <message>
        <source>A cell with three candidates sees two cells that each have two of them.</source>
        <translation>候補が3つのマスから、そのうち2つずつを持つマスが2つ見えています。</translation>
    </message>
    <message>
        <source>Two cells have the same two candidates, and one of those has only two places between them.</source>
        <translation>2つのマスが同じ2つの候補を持ち、その一方は両者の間に場所が2つしかありません。</translation>
    </message>
    <message>
        <source>Four cells in two boxes are close to holding the same two digits, which could be swapped.</source>
        <translation>2つのブロックの4マスが、入れ替え可能な同じ2つの数字だけになりかけています。</translation>
    </message>
    <message>
        <source>Wherever a digit has only two places, give them opposite colours.</source>
        <translation>ある数字の場所が2つしかないところを、互いに違う色で塗ります。</translation>
    </message>
    <message>
        <source>A digit has only two places, twice over, and an end of one pair sees an end of the other.</source>
        <translation>ある数字の場所が2つだけの組が2つあり、一方の端からもう一方の端が見えています。</translation>
    </message>
    <message>
        <source>A digit&apos;s places in a box lie in one row and one column, and a line elsewhere has only two.</source>
        <translation>あるブロックで数字の場所が1行と1列に収まり、別のラインには場所が2つしかありません。</translation>
    </message>
    <message>
        <source>A digit would form a fish, but for a few extra places in one box: its fins.</source>
        <translation>1つのブロックにある余分な場所（フィン）がなければ、フィッシュになる数字があります。</translation>
    </message>
    <message>
        <source>Cells with the same two candidates form a chain, each seeing the next.</source>
        <translation>同じ2つの候補を持つマスが、順に見える形でつながっています。</translation>
    </message>
    <message>
        <source>Every empty cell but one has exactly two candidates.</source>
        <translation>1つを除くすべての空きマスで、候補がちょうど2つです。</translation>
    </message>
    <message>
        <source>A digit can be coloured in two separate clusters, which see each other.</source>
        <translation>ある数字を2つの別々のまとまりで塗り分けられ、それらが互いに見えています。</translation>
    </message>
    <message>
        <source>Where a line crosses a box, some cells share their digits out with other cells of both.</source>
        <translation>ラインとブロックの交差部のマスが、両方のほかのマスと数字を分け合っています。</translation>
    </message>
    <message>
        <source>Pairs of places for one digit form a chain, each seeing the next.</source>
        <translation>ある数字の場所のペアが、順に見える形でつながっています。</translation>
    </message>
    <message>
        <source>Cells with two candidates form a chain, each sharing a digit with the next.</source>
        <translation>候補が2つのマスが、次のマスと数字を1つずつ共有してつながっています。</translation>
    </message>
    <message>
        <source>A chain of candidates, false and true in turn, comes back to its start.</source>
        <translation>偽と真が交互に続く候補のチェーンが、出発点に戻ります。</translation>
    </message>
    <message>
        <source>Suppose that one candidate is false, and follow what is then true and false in turn.</source>
        <translation>ある候補を偽と仮定し、交互に真と偽になるものをたどります。</translation>
    </message>
    <message>
        <source>Almost locked sets, with one more candidate than cells, compete for a digit.</source>
        <translation>マスの数より候補が1つ多い集合どうしが、ある数字を取り合っています。</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>ファイルではなくフォルダーです。</translation>
    </message>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation>ファイルを開けません：%1。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>ファイルを読み込めません：%1。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>ファイルが上限の%1 MiBを超えています。</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>標準入力</translation>
    </message>
    <message>
        <source>%1</source>
        <extracomment>A file&apos;s path. A language that runs from right to left puts it between U+202A and U+202C.</extracomment>
        <translation>%1</translation>
    </message>
</context>
<context>
    <name>TlsText</name>
    <message>
        <source>%1: This is not a readable PEM certificate.</source>
        <translation>%1：読み取り可能なPEM証明書ではありません。</translation>
    </message>
    <message>
        <source>%1: This is not a readable PEM key of the certificate&apos;s kind, RSA or EC, without a passphrase.</source>
        <translation>%1：証明書と同じ種類（RSAまたはEC）でパスフレーズのない、読み取り可能なPEM鍵ではありません。</translation>
    </message>
    <message>
        <source>%1: This key does not belong to the first certificate in %2, or is too weak to be used.</source>
        <translation>%1：この鍵は%2の最初の証明書のものではないか、弱すぎて使えません。</translation>
    </message>
</context>
<context>
    <name>Tournament</name>
    <message>
        <source>Bot %1</source>
        <translation>ボット%1</translation>
    </message>
    <message>
        <source>The tournament %1 in the lobby&apos;s database is damaged. Restore a backup, or use another data folder.</source>
        <translation>ロビーのデータベース内の大会 %1 が壊れています。バックアップを復元するか、別のデータフォルダーを使ってください。</translation>
    </message>
    <message>
        <source>This lobby holds no tournament.</source>
        <translation>このロビーに大会はありません。</translation>
    </message>
    <message>
        <source>Only the organiser can do that.</source>
        <translation>主催者だけが行えます。</translation>
    </message>
    <message>
        <source>The tournament is full.</source>
        <translation>大会は満員です。</translation>
    </message>
    <message>
        <source>The tournament has already begun.</source>
        <translation>大会はすでに始まっています。</translation>
    </message>
    <message>
        <source>The tournament is over.</source>
        <translation>大会は終了しました。</translation>
    </message>
    <message>
        <source>The organiser has removed you from the tournament.</source>
        <translation>主催者があなたを大会から除外しました。</translation>
    </message>
    <message>
        <source>A tournament needs at least three entrants. Bots can fill it up.</source>
        <translation>大会には3人以上必要です。ボットで補えます。</translation>
    </message>
    <message>
        <source>The lobby cannot write to its disk, so nothing was changed.</source>
        <translation>ロビーがディスクに書き込めないため、何も変更されていません。</translation>
    </message>
    <message>
        <source>That cannot be done as the tournament now stands.</source>
        <translation>大会の現在の状態では行えません。</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Peek</source>
        <translation>のぞき見</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Redact</source>
        <translation>黒塗り</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>シールド</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>ダブル</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Blind</source>
        <translation>目隠し</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>ロック</translation>
    </message>
    <message>
        <source>You see your opponent&apos;s digits for %1. It is the same puzzle, so copy away.</source>
        <translation>%1間、相手の数字が見えます。同じ問題なので、どんどん写しましょう。</translation>
    </message>
    <message>
        <source>Your opponent&apos;s board turns a quarter, left or right, and stays that way.</source>
        <translation>相手の盤面が左右どちらかに90度回転し、そのままになります。</translation>
    </message>
    <message>
        <source>A bar sweeps over one of your opponent&apos;s unfinished rows or columns, and hides it for %1.</source>
        <translation>相手の未完成の行か列を1つ塗りつぶし、%1間隠します。</translation>
    </message>
    <message>
        <source>Absorbs the next ability aimed at you. The attacker still pays and waits.</source>
        <translation>次に受けるアビリティを防ぎます。相手の得点消費と待ち時間はそのままです。</translation>
    </message>
    <message>
        <source>Your cells earn twice the points for %1. Rows, columns and boxes pay as usual.</source>
        <translation>%1間、マスの得点が2倍になります。行・列・ブロックの得点は通常どおりです。</translation>
    </message>
    <message>
        <source>Fills two of your empty cells, even through a freeze or a Lock. Only the lines that they complete pay.</source>
        <translation>フリーズ中やロック中でも、空きマスを2つ埋めます。得点は完成したラインの分だけです。</translation>
    </message>
    <message>
        <source>Wipes all your opponent&apos;s jottings.</source>
        <translation>相手のメモをすべて消します。</translation>
    </message>
    <message>
        <source>Blurs your opponent&apos;s own board for %1.</source>
        <translation>%1間、相手の盤面をぼかします。</translation>
    </message>
    <message>
        <source>You pick a digit. For %1 your opponent can neither place nor jot it.</source>
        <translation>数字を1つ選びます。%1間、相手はその数字を入力もメモもできません。</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>ベーシック</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>アドバンス</translation>
    </message>
    <message>
        <source>Elite</source>
        <translation>エリート</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>入門</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>初級</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中級</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>上級</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>達人</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>お気楽</translation>
    </message>
    <message>
        <source>Keen</source>
        <translation>本気</translation>
    </message>
    <message>
        <source>Sharp</source>
        <translation>凄腕</translation>
    </message>
    <message>
        <source>Wait for the countdown</source>
        <translation>カウントダウンをお待ちください</translation>
    </message>
    <message>
        <source>The match is over</source>
        <translation>対戦は終了しました</translation>
    </message>
    <message>
        <source>That cell is already filled</source>
        <translation>そのマスは埋まっています</translation>
    </message>
    <message>
        <source>Frozen: you cannot place yet</source>
        <translation>フリーズ中：まだ入力できません</translation>
    </message>
    <message>
        <source>That digit is locked</source>
        <translation>その数字はロック中です</translation>
    </message>
    <message>
        <source>You did not bring that ability</source>
        <translation>そのアビリティは持っていません</translation>
    </message>
    <message>
        <source>That ability is cooling down</source>
        <translation>そのアビリティはクールダウン中です</translation>
    </message>
    <message>
        <source>Not enough points yet</source>
        <translation>得点がまだ足りません</translation>
    </message>
    <message>
        <source>Your shield is already up</source>
        <translation>シールドは発動中です</translation>
    </message>
    <message>
        <source>Lock needs a digit</source>
        <translation>ロックする数字を選んでください</translation>
    </message>
    <message>
        <source>That cannot be aimed there</source>
        <translation>その対象には使えません</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>%1?</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1秒</translation>
    </message>
    <message>
        <source>Sudoku</source>
        <translation>数独</translation>
    </message>
    <message>
        <source>Binairo</source>
        <translation>バイナイロ</translation>
    </message>
    <message>
        <source>Aquarium</source>
        <translation>アクアリウム</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Finish your own grid first</source>
        <translation>先に自分の盤面を埋めてください</translation>
    </message>
    <message>
        <source>Not in this mode</source>
        <translation>このモードでは使えません</translation>
    </message>
    <message>
        <source>First throw to see who starts</source>
        <translation>まずじゃんけんで先手を決めます</translation>
    </message>
    <message>
        <source>You have already thrown</source>
        <translation>もう手を出しています</translation>
    </message>
    <message>
        <source>It is not your turn</source>
        <translation>あなたの番ではありません</translation>
    </message>
    <message>
        <source>Your rival must agree to that</source>
        <translation>相手の同意が必要です</translation>
    </message>
    <message>
        <source>Stay in the last move&apos;s row or column</source>
        <translation>直前の手と同じ行か列に入れてください</translation>
    </message>
    <message>
        <source>The points for your cells are multiplied by %1 for %2. Rows, columns and boxes pay as usual.</source>
        <translation>%2の間、マスの得点が%1倍になります。行・列・ブロックの得点は通常どおりです。</translation>
    </message>
    <message>
        <source>Fills %1 of your empty cells, even through a freeze or a Lock. Only the lines that they complete pay.</source>
        <translation>フリーズやロック中でも、空きマスを%1個埋めます。得点になるのは、それで完成したラインだけです。</translation>
    </message>
    <message>
        <source>Your cells earn twice the points for %1, and your other abilities stop resting at once.</source>
        <translation>%1間、マスの得点が2倍になり、ほかのアビリティのクールダウンがすぐに終わります。</translation>
    </message>
    <message>
        <source>Wipes all your opponent&apos;s jottings, and smudges some of their digits for %1 to %2: the more clues they have, the longer.</source>
        <translation>相手のメモをすべて消し、数字の一部を%1～%2間ぼかします。相手の初期数字が多いほど長くなります。</translation>
    </message>
    <message>
        <source>Fills one of your empty cells, even through a freeze or a Lock. Only the lines that it completes pay.</source>
        <translation>フリーズ中やロック中でも、空きマスを1つ埋めます。得点は完成したラインの分だけです。</translation>
    </message>
    <message>
        <source>You pick a digit. For %1 your opponent can neither place nor jot it. Once they need no other digit, it opens within %2.</source>
        <translation>数字を1つ選びます。%1間、相手はその数字を入力もメモもできません。残りがその数字だけになると、%2以内に解除されます。</translation>
    </message>
    <message>
        <source>For %1 you see up to %2 of the digits that your opponent has placed and you have not. Copy away.</source>
        <translation>%1間、相手が入力済みで自分はまだの数字が最大%2つ見えます。どんどん写しましょう。</translation>
    </message>
    <message>
        <source>A bar hides one of your opponent&apos;s unfinished rows or columns for %1 to %2: the more clues they have, the longer.</source>
        <translation>相手の未完成の行か列を1つ、%1～%2間隠します。相手の初期数字が多いほど長くなります。</translation>
    </message>
    <message>
        <source>Your opponent&apos;s board turns a quarter, is blurred for %1, and stays turned.</source>
        <translation>相手の盤面が90度回転して%1間ぼやけ、回転したままになります。</translation>
    </message>
    <message>
        <source>Absorbs the next ability aimed at you, and you get the points that it cost.</source>
        <translation>次に受けるアビリティを防ぎ、その消費点を獲得します。</translation>
    </message>
    <message>
        <source>They were hit only a moment ago</source>
        <translation>相手は攻撃を受けたばかりです</translation>
    </message>
</context>
<context>
    <name>sudoduel::AbilitiesScreen</name>
    <message>
        <source>Abilities</source>
        <translation>アビリティ</translation>
    </message>
    <message>
        <source>Bring one of each tier. Using one spends its points, and it then rests for as many seconds.</source>
        <translation>各ランクから1つずつ選びます。使うと得点を消費し、その点数と同じ秒数だけ使えなくなります。</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n点</numerusform>
        </translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻撃</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>補助</translation>
    </message>
    <message>
        <source>✓ Chosen</source>
        <translation>✓ 選択中</translation>
    </message>
    <message>
        <source>Bring one of each tier. Using one spends its points, and it then rests for a while.</source>
        <translation>各ランクから1つずつ選びます。使うとポイントを消費し、しばらく使えなくなります。</translation>
    </message>
</context>
<context>
    <name>sudoduel::AbilityCard</name>
    <message>
        <source>in %1</source>
        <translation>あと%1</translation>
    </message>
    <message numerus="yes">
        <source>%n pts</source>
        <translation>
            <numerusform>%n点</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sudoduel::AbilityFlight</name>
    <message>
        <source>%1 from %2</source>
        <extracomment>%1 is an ability, and %2 the player who used it.</extracomment>
        <translation>%2からの%1</translation>
    </message>
    <message>
        <source>%1 from %2: blocked</source>
        <translation>%2からの%1：ブロック</translation>
    </message>
    <message>
        <source>from %1</source>
        <extracomment>Very short, after an ability&apos;s icon: who sent it.</extracomment>
        <translation>%1から</translation>
    </message>
</context>
<context>
    <name>sudoduel::BigScreen</name>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Showing a tournament</source>
        <translation>大会を表示中</translation>
    </message>
    <message>
        <source>Big screen</source>
        <translation>大画面</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>%1 / %2 ページ</translation>
    </message>
    <message>
        <source>Waiting for the organiser&apos;s game…</source>
        <translation>主催者のゲームを待っています…</translation>
    </message>
    <message>
        <source>Looking for a tournament…</source>
        <translation>大会を探しています…</translation>
    </message>
    <message>
        <source>The tournament goes on as soon as the organiser&apos;s game is back.</source>
        <translation>主催者のゲームが戻りしだい、大会は再開します。</translation>
    </message>
    <message>
        <source>Come and play!

1. Open SudoDuel on this network
2. Press Join when it invites you</source>
        <translation>参加しよう！

1. このネットワークで SudoDuel を開く
2. 招待が来たら「参加」を押す</translation>
    </message>
    <message>
        <source>The tournament is paused.</source>
        <translation>大会は一時停止中です。</translation>
    </message>
    <message>
        <source>The next match starts soon.</source>
        <translation>まもなく次の対戦が始まります。</translation>
    </message>
    <message>
        <source>Coming up</source>
        <translation>次の対戦</translation>
    </message>
    <message>
        <source>To join: open SudoDuel, press Play, then Join</source>
        <translation>参加方法：SudoDuel を開き「対戦」→「参加」</translation>
    </message>
    <message>
        <source>To join the next one: keep SudoDuel open</source>
        <translation>次の大会に参加するには SudoDuel を開いたままに</translation>
    </message>
    <message>
        <source>No SudoDuel yet? Type this into a browser:</source>
        <translation>SudoDuel がない人はブラウザーに入力：</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>スタート</translation>
    </message>
</context>
<context>
    <name>sudoduel::BinaryBoard</name>
    <message>
        <source>Board</source>
        <translation>盤面</translation>
    </message>
</context>
<context>
    <name>sudoduel::BindingsPage</name>
    <message>
        <source>Key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Alternative</source>
        <translation>サブキー</translation>
    </message>
    <message>
        <source>Controller</source>
        <translation>コントローラー</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Reset: %1</source>
        <translation>リセット：%1</translation>
    </message>
    <message>
        <source>%1 is taken</source>
        <translation>%1は使用中です</translation>
    </message>
    <message>
        <source>Its default is taken</source>
        <translation>初期設定の割り当ては使用中です</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1、%2：%3</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>未設定</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>2P</translation>
    </message>
</context>
<context>
    <name>sudoduel::ChallengePrompt</name>
    <message>
        <source>Waiting for %1…</source>
        <translation>%1 を待っています…</translation>
    </message>
    <message>
        <source>The duel starts when they accept.</source>
        <translation>相手が受けるとデュエルが始まります。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>%1 challenges you</source>
        <translation>%1 からの挑戦</translation>
    </message>
    <message>
        <source>Your friend wants a duel. It starts at once.</source>
        <translation>フレンドからのデュエルです。すぐに始まります。</translation>
    </message>
    <message>
        <source>The duel starts at once.</source>
        <translation>デュエルはすぐに始まります。</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>受ける</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>今はしない</translation>
    </message>
    <message>
        <source>Starting the duel…</source>
        <translation>デュエルを開始しています…</translation>
    </message>
</context>
<context>
    <name>sudoduel::ChatBox</name>
    <message>
        <source>Nothing has been said yet.</source>
        <translation>まだメッセージはありません。</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>チャット</translation>
    </message>
</context>
<context>
    <name>sudoduel::ChoiceCard</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>sudoduel::CollectionScreen</name>
    <message numerus="yes">
        <source>%n clue(s)</source>
        <translation>
            <numerusform>初期数字%n個</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot be played</source>
        <translation>プレイ不可</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>問題</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %n puzzle(s)</source>
        <translation>
            <numerusform>%1 · %n問</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a puzzle</source>
        <translation>問題を選択</translation>
    </message>
</context>
<context>
    <name>sudoduel::ConflictCard</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>入れ替え</translation>
    </message>
    <message>
        <source>Take it</source>
        <translation>こちらに割り当て</translation>
    </message>
    <message>
        <source>“%1” has %2, and would be left without it.</source>
        <translation>%2は「%1」で使用中です。その割り当てはなくなります。</translation>
    </message>
    <message>
        <source>“%1” has %2, and would get %3 instead.</source>
        <translation>%2は「%1」で使用中です。その割り当ては%3に変わります。</translation>
    </message>
    <message>
        <source>While you play, %1 would be “%2”, not “%3”.</source>
        <translation>プレイ中、%1は「%3」ではなく「%2」になります。</translation>
    </message>
</context>
<context>
    <name>sudoduel::ConnectFlow</name>
    <message>
        <source>That needs a lobby, and none is nearby. Join one by its address, or run one here.</source>
        <translation>ロビーが必要ですが、近くにありません。アドレスを指定して参加するか、ここでロビーを開いてください。</translation>
    </message>
    <message>
        <source>With your password, others can join at  %1</source>
        <translation>参加用アドレス（パスワードが必要）：  %1</translation>
    </message>
    <message>
        <source>  or  </source>
        <translation>  または  </translation>
    </message>
    <message>
        <source>The result is on its way to the lobby.</source>
        <translation>結果をロビーに送信しています。</translation>
    </message>
    <message>
        <source>Others in the lobby can join with the code  %1</source>
        <translation>ロビー内の参加用コード：  %1</translation>
    </message>
    <message>
        <source>With your password, others in the lobby can join with the code  %1</source>
        <translation>ロビー内の参加用コード（パスワードが必要）：  %1</translation>
    </message>
    <message>
        <source>People here see this room under Play. Its address:  %1</source>
        <translation>近くの人の「対戦」に表示されます。アドレス：  %1</translation>
    </message>
</context>
<context>
    <name>sudoduel::ConnectScreen</name>
    <message>
        <source>Nearby</source>
        <translation>近くで対戦</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>あなたの名前</translation>
    </message>
    <message>
        <source>Password, to host with or to join</source>
        <translation>パスワード（ホスト・参加用）</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Host a game</source>
        <translation>ゲームをホスト</translation>
    </message>
    <message>
        <source>Open a room for a friend to join</source>
        <translation>友だちが参加できるルームを作成</translation>
    </message>
    <message>
        <source>Address or room code</source>
        <translation>アドレスかルームコード</translation>
    </message>
    <message>
        <source>An address, or a room&apos;s four-letter code</source>
        <translation>アドレス、または4文字のルームコード</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>接続</translation>
    </message>
    <message>
        <source>On your network</source>
        <translation>同じネットワーク内</translation>
    </message>
    <message>
        <source>Join game</source>
        <translation>ゲームに参加</translation>
    </message>
    <message>
        <source>Join lobby</source>
        <translation>ロビーに参加</translation>
    </message>
    <message>
        <source>Lobby, with a password</source>
        <translation>ロビー（パスワードあり）</translation>
    </message>
    <message numerus="yes">
        <source>Lobby · %n player(s)</source>
        <translation>
            <numerusform>ロビー · %n人</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking for games and lobbies nearby…</source>
        <translation>近くのゲームとロビーを検索中…</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>モード</translation>
    </message>
</context>
<context>
    <name>sudoduel::Contacts</name>
    <message>
        <source>No more people can be remembered. Forget someone first.</source>
        <translation>これ以上記憶できません。先に誰かを削除してください。</translation>
    </message>
</context>
<context>
    <name>sudoduel::ConversationCard</name>
    <message>
        <source>Write a message, and press Enter</source>
        <translation>メッセージを入力して Enter</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Messages with %1</source>
        <translation>%1 とのメッセージ</translation>
    </message>
    <message>
        <source>You: %1</source>
        <translation>あなた：%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Sending: %1</source>
        <translation>送信中：%1</translation>
    </message>
    <message>
        <source>%1 is not here now. The lobby keeps your message for %2 days.</source>
        <translation>%1 は今いません。ロビーがメッセージを%2日間保管します。</translation>
    </message>
    <message>
        <source>Whoever runs the lobby could read these messages.</source>
        <translation>ロビーの運営者はこのメッセージを読める可能性があります。</translation>
    </message>
</context>
<context>
    <name>sudoduel::Devices</name>
    <message>
        <source>The controller was disconnected.</source>
        <translation>コントローラーの接続が切れました。</translation>
    </message>
    <message numerus="yes">
        <source>%n controller(s) connected.</source>
        <translation>
            <numerusform>コントローラーが%n台接続されています。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sudoduel::DownloadServer</name>
    <message>
        <source>There is nothing to share. Put SudoDuel&apos;s installer or archives, under their own names, in %1</source>
        <translation>配布できるものがありません。SudoDuel のインストーラーやアーカイブを、名前を変えずに次の場所に置いてください：%1</translation>
    </message>
</context>
<context>
    <name>sudoduel::DrawingTools</name>
    <message>
        <source>Link from %1 in %2</source>
        <translation>%2の%1からリンク</translation>
    </message>
    <message>
        <source>Link called off</source>
        <translation>リンクを取り消しました</translation>
    </message>
    <message>
        <source>A board holds at most %1 links. Erase some first.</source>
        <translation>リンクは%1本までです。先にいくつか消してください。</translation>
    </message>
    <message>
        <source>There is no mark %1 here. “Options…” can fill in all marks.</source>
        <translation>ここにメモ%1はありません。「オプション…」でメモをすべて記入できます。</translation>
    </message>
</context>
<context>
    <name>sudoduel::DrillScreen</name>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Drill passed!</source>
        <translation>ドリル合格！</translation>
    </message>
    <message>
        <source>Right in a row: %1 of %2</source>
        <translation>連続正解：%1 / %2</translation>
    </message>
    <message>
        <source>Keep drilling</source>
        <translation>ドリルを続ける</translation>
    </message>
    <message>
        <source>Read the lesson</source>
        <translation>レッスンを読む</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>次のレッスン</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>レッスン一覧</translation>
    </message>
    <message>
        <source>Next position</source>
        <translation>次の局面</translation>
    </message>
    <message>
        <source>Give me a nudge</source>
        <translation>少しだけヒント</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>見せて</translation>
    </message>
    <message>
        <source>Show me why</source>
        <translation>理由を見せて</translation>
    </message>
    <message>
        <source>Make the move for me</source>
        <translation>代わりに指して</translation>
    </message>
</context>
<context>
    <name>sudoduel::DuelBoard</name>
    <message>
        <source>Blocked!</source>
        <translation>ガード！</translation>
    </message>
    <message>
        <source>Lock %1</source>
        <translation>%1をロック</translation>
    </message>
</context>
<context>
    <name>sudoduel::EffectStrip</name>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>フリーズ</translation>
    </message>
    <message>
        <source>Blinded</source>
        <translation>目隠し</translation>
    </message>
    <message>
        <source>%1 locked</source>
        <translation>%1ロック中</translation>
    </message>
    <message>
        <source>Redacted</source>
        <translation>黒塗り</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>ダブル</translation>
    </message>
    <message>
        <source>Peeked at</source>
        <translation>のぞかれ中</translation>
    </message>
    <message>
        <source>Shielded</source>
        <translation>シールド</translation>
    </message>
    <message>
        <source>Turned</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Smudged</source>
        <translation>ぼかし</translation>
    </message>
</context>
<context>
    <name>sudoduel::ExerciseBoard</name>
    <message>
        <source>%1 struck</source>
        <extracomment>Spoken. %1 is a digit.</extracomment>
        <translation>%1は消去済み</translation>
    </message>
    <message>
        <source>outlined</source>
        <translation>枠付き</translation>
    </message>
    <message>
        <source>shaded</source>
        <translation>色付き</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Between the spoken phrases that describe one cell.</extracomment>
        <translation>、</translation>
    </message>
</context>
<context>
    <name>sudoduel::FeedbackScreen</name>
    <message>
        <source>What did you like, and what went wrong?</source>
        <translation>良かった点や困った点を教えてください。</translation>
    </message>
    <message>
        <source>What will be sent</source>
        <translation>送信される内容</translation>
    </message>
    <message>
        <source>Send feedback</source>
        <translation>意見を送る</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>送信</translation>
    </message>
    <message>
        <source>Save as a file</source>
        <translation>ファイルに保存</translation>
    </message>
    <message>
        <source>Whoever runs the lobby %1 gets exactly this: your name and key, the game&apos;s version, and your words.</source>
        <translation>ロビー %1 の運営者に届くのは、名前と鍵、ゲームのバージョン、あなたの文章だけです。</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>送信中…</translation>
    </message>
    <message>
        <source>Write a few words first.</source>
        <translation>まず何か書いてください。</translation>
    </message>
    <message>
        <source>No lobby can take it, so it becomes a file for whoever gave you the game. It holds exactly this:</source>
        <translation>受け取れるロビーがないため、ゲームの配布者に渡せるファイルにします。内容は次のとおりです：</translation>
    </message>
</context>
<context>
    <name>sudoduel::FeedbackSender</name>
    <message>
        <source>The lobby was lost before it answered.</source>
        <translation>応答の前にロビーと切断されました。</translation>
    </message>
    <message>
        <source>Thank you! It is saved as %1</source>
        <translation>ありがとうございます！%1 に保存しました</translation>
    </message>
    <message>
        <source>The lobby cannot take more feedback just now.</source>
        <translation>ロビーは今これ以上意見を受け取れません。</translation>
    </message>
    <message>
        <source>Thank you! The lobby has your feedback.</source>
        <translation>ありがとうございます！ロビーに届きました。</translation>
    </message>
</context>
<context>
    <name>sudoduel::FieldPane</name>
    <message>
        <source>Watching %1</source>
        <translation>%1 を観戦中</translation>
    </message>
    <message>
        <source>Your target: %1</source>
        <translation>標的：%1</translation>
    </message>
    <message>
        <source>Your target, the nearest: %1</source>
        <translation>標的（最も近い人）：%1</translation>
    </message>
</context>
<context>
    <name>sudoduel::FirewallCard</name>
    <message>
        <source>Is a firewall in the way?</source>
        <translation>ファイアウォールが原因？</translation>
    </message>
    <message>
        <source>A Linux computer with a firewall must let in TCP and UDP ports %1 to %2.</source>
        <translation>ファイアウォールのある Linux では、TCP と UDP のポート %1～%2 を開けます。</translation>
    </message>
    <message>
        <source>On a Windows computer, search the Start menu for “Allow an app through”, and tick SudoDuel under both “Private” and “Public”.</source>
        <translation>Windows では、スタートメニューで「アプリケーションの許可」を検索し、SudoDuel の「プライベート」と「パブリック」にチェックを入れます。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>If this computer has a firewall, it must let in TCP and UDP ports %1 to %2. So must the other players&apos; computers. With ufw, run this in a terminal:</source>
        <translation>このパソコンにファイアウォールがある場合は、TCP と UDP のポート %1～%2 を開けてください。相手のパソコンも同様です。ufw なら端末で次を実行します：</translation>
    </message>
    <message>
        <source>Open the firewall&apos;s settings</source>
        <translation>ファイアウォールの設定を開く</translation>
    </message>
    <message>
        <source>They did not open. Search the Start menu for “Allow an app through”.</source>
        <translation>開けませんでした。スタートメニューで「アプリケーションの許可」を検索してください。</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>コマンドをコピー</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>コピー済み</translation>
    </message>
    <message>
        <source>Guest and hotel Wi-Fi often block players from each other: try a phone&apos;s hotspot.</source>
        <translation>ゲスト用やホテルの Wi-Fi は端末同士を遮断しがちです。スマートフォンのテザリングを試してください。</translation>
    </message>
    <message>
        <source>If Windows is asking about SudoDuel, perhaps behind this window, press “Allow access” or “Allow”. The others may have to as well. If it is not asking:
1. Open the firewall&apos;s settings, and press “Change settings”. That needs an administrator.
2. Tick SudoDuel under both “Private” and “Public”, and press “OK”.
3. If SudoDuel is not listed, press “Allow another app”, and choose this file:</source>
        <translation>Windows の確認画面が（このウィンドウの後ろなどに）出ていたら、「アクセスを許可する」か「許可」を押します。相手も同様です。出ていなければ：
1. ファイアウォールの設定を開き、「設定の変更」を押します。管理者権限が必要です。
2. SudoDuel の「プライベート」と「パブリック」の両方にチェックを入れ、「OK」を押します。
3. 一覧になければ「別のアプリの許可」を押し、次のファイルを選びます：</translation>
    </message>
</context>
<context>
    <name>sudoduel::FirewallHint</name>
    <message>
        <source>Firewall help</source>
        <translation>対処方法</translation>
    </message>
    <message>
        <source>Is someone trying to join? A firewall may be keeping them out.</source>
        <translation>誰かが参加できずにいますか？ファイアウォールが原因かもしれません。</translation>
    </message>
    <message>
        <source>Expecting someone? A firewall may be hiding them.</source>
        <translation>相手が見えませんか？ファイアウォールが原因かもしれません。</translation>
    </message>
    <message>
        <source>No answer? A firewall on either computer may be in the way.</source>
        <translation>応答がありませんか？どちらかのファイアウォールが原因かもしれません。</translation>
    </message>
</context>
<context>
    <name>sudoduel::GameController</name>
    <message>
        <source>Your record stays at %1.</source>
        <translation>自己ベストは%1のままです。</translation>
    </message>
    <message>
        <source>A new record! The old one was %1.</source>
        <translation>自己ベスト更新！これまでの記録は%1でした。</translation>
    </message>
    <message>
        <source>Your first record.</source>
        <translation>初めての記録です。</translation>
    </message>
</context>
<context>
    <name>sudoduel::GameSharing</name>
    <message>
        <source>Sharing %1. For other systems, put their files in %2 and share again.</source>
        <translation>%1 を共有中です。ほかの OS 用のファイルは %2 に入れて、共有し直してください。</translation>
    </message>
</context>
<context>
    <name>sudoduel::GeneralPage</name>
    <message>
        <source>%1 %</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Blackboard</source>
        <translation>黒板</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>紙</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>ハイコントラスト</translation>
    </message>
    <message>
        <source>Full screen (F11)</source>
        <translation>全画面（F11）</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字サイズ</translation>
    </message>
    <message>
        <source>Plain font</source>
        <translation>シンプルなフォント</translation>
    </message>
    <message>
        <source>Orange and blue, for colour blindness</source>
        <translation>オレンジと青（色覚サポート）</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>動きを減らす</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>自分側</translation>
    </message>
    <message>
        <source>Their side</source>
        <translation>相手側</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>All but English are model-translated.</source>
        <translation>英語以外はAIモデルによる翻訳です。</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>サウンド</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>効果音</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音楽</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>ミュート</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>システムに従う</translation>
    </message>
</context>
<context>
    <name>sudoduel::HelpPanel</name>
    <message>
        <source>Shades the easiest cells</source>
        <translation>簡単なマスに色を付ける</translation>
    </message>
    <message>
        <source>Lights what is involved</source>
        <translation>関係する場所を強調</translation>
    </message>
    <message>
        <source>Explains the step</source>
        <translation>考え方を解説</translation>
    </message>
    <message>
        <source>Something on the board is wrong</source>
        <translation>盤面に間違いがあります</translation>
    </message>
    <message>
        <source>No step from here would be sound. Look for the slip yourself, or let Check show it.</source>
        <translation>このままでは正しい手順を示せません。自分で間違いを探すか、「チェック」で表示してください。</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>チェック</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>考え中…</translation>
    </message>
    <message>
        <source>All correct so far</source>
        <translation>ここまで全部正解</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>巻き戻す</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修復</translation>
    </message>
    <message>
        <source>Solved in %1!</source>
        <translation>%1でクリア！</translation>
    </message>
    <message>
        <source>And without a single hint.</source>
        <translation>しかもヒントなしです。</translation>
    </message>
    <message numerus="yes">
        <source>With %n hint(s).</source>
        <translation>
            <numerusform>ヒントは%n回でした。</numerusform>
        </translation>
    </message>
    <message>
        <source>Another puzzle</source>
        <translation>次の問題</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>The timer has stopped.</source>
        <translation>タイマーは止まっています。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Full, but not solved</source>
        <translation>全部埋まりましたが、未完成です</translation>
    </message>
    <message>
        <source>At least one entry is wrong.</source>
        <translation>少なくとも1つ間違いがあります。</translation>
    </message>
    <message>
        <source>Stuck?</source>
        <translation>お困りですか？</translation>
    </message>
    <message>
        <source>Everything that you have entered is right.</source>
        <translation>ここまでの入力はすべて正解です。</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Stuck? Press %1 for a hint.</source>
        <translation>お困りですか？%1を押すとヒントが出ます。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Careful: the centre marks of some cell leave out its answer. Check shows where.</source>
        <translation>注意：中央メモに答えが含まれていないマスがあります。チェックで場所が分かります。</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>More</source>
        <translation>もっと見る</translation>
    </message>
    <message>
        <source>Do it</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Takes the step</source>
        <translation>この手を実行</translation>
    </message>
    <message>
        <source>Press Hint, or %1. It starts with where to look, and gives nothing away until you ask for more.</source>
        <translation>「ヒント」か%1を押してください。まず見る場所だけを示し、求めるまで答えは明かしません。</translation>
    </message>
    <message>
        <source>This puzzle needs this technique. Fill in what you can, and then look for it.</source>
        <translation>この問題にはこの解法が必要です。埋められるマスを埋めてから、探してみましょう。</translation>
    </message>
</context>
<context>
    <name>sudoduel::HowToPlayScreen</name>
    <message>
        <source>How to play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Fill the grid so that every row, column and box holds each digit from 1 to 9 once.</source>
        <translation>どの行・列・ブロックにも1から9の数字が1つずつ入るように、盤面を埋めます。</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>競う</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>稼ぐ</translation>
    </message>
    <message>
        <source>Don&apos;t guess</source>
        <translation>勘は禁物</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>戦う</translation>
    </message>
    <message>
        <source>Spend points on the three abilities that you bring, to slow your opponent or help yourself.</source>
        <translation>得点を使って3つのアビリティを発動し、相手を妨害したり、自分を有利にしたりできます。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>  or  </source>
        <translation>  または  </translation>
    </message>
    <message>
        <source>Hold %1, point, release</source>
        <translation>%1を押しながら選んで離す</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>キーボード</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>マウス</translation>
    </message>
    <message>
        <source>Controller</source>
        <translation>コントローラー</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Click a cell</source>
        <translation>マスをクリック</translation>
    </message>
    <message>
        <source>Left stick</source>
        <translation>左スティック</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>入力</translation>
    </message>
    <message>
        <source> to </source>
        <translation> ～ </translation>
    </message>
    <message>
        <source>Click the keypad</source>
        <translation>キーパッドをクリック</translation>
    </message>
    <message>
        <source>Jot</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>%1 + digit, or %2 to toggle</source>
        <translation>%1 + 数字、または%2で切替</translation>
    </message>
    <message>
        <source>Right-click the keypad</source>
        <translation>キーパッドを右クリック</translation>
    </message>
    <message>
        <source>Clear jottings</source>
        <translation>メモを消去</translation>
    </message>
    <message>
        <source>Click the button</source>
        <translation>ボタンをクリック</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>アビリティ</translation>
    </message>
    <message>
        <source>Click a card</source>
        <translation>カードをクリック</translation>
    </message>
    <message>
        <source>Back, resign</source>
        <translation>戻る、降参</translation>
    </message>
    <message>
        <source>Click Menu</source>
        <translation>メニューをクリック</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>モード</translation>
    </message>
    <message>
        <source>Learn by playing</source>
        <translation>遊んで覚える</translation>
    </message>
    <message>
        <source>You both solve one puzzle. The first to fill it wins; if time runs out, whoever is further along.</source>
        <translation>2人が同じ問題を解き、先に埋めたほうが勝ちです。時間切れなら、先へ進んでいるほうが勝ちです。</translation>
    </message>
    <message>
        <source>About %1 points for a digit at first try, %2 if you jotted there, and %3 for each row, column or box.</source>
        <translation>一発で正解すると約%1点、メモしたマスなら約%2点。行・列・ブロックが完成するたびに%3点です。</translation>
    </message>
    <message>
        <source>A wrong digit freezes your board: briefly at first, then longer. A wrong guess also gives your opponent points and digits.</source>
        <translation>間違えるとフリーズします。最初は短く、その後は長くなります。当て推量で外すと相手に得点と数字が入ります。</translation>
    </message>
</context>
<context>
    <name>sudoduel::IntermissionScreen</name>
    <message>
        <source>Watching</source>
        <translation>観戦</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>This room is full. Its next match will show here, %1 behind the players.</source>
        <translation>このルームは満員です。次の対戦を%1遅れでここに表示します。</translation>
    </message>
</context>
<context>
    <name>sudoduel::JournalFile</name>
    <message>
        <source>This is not the first line of a SudoDuel journal.</source>
        <translation>これはSudoDuelのジャーナルの先頭行ではありません。</translation>
    </message>
    <message>
        <source>The journal is from a newer SudoDuel.</source>
        <translation>このジャーナルは新しいSudoDuelのものです。</translation>
    </message>
    <message>
        <source>This line is damaged, or from a newer SudoDuel.</source>
        <translation>この行は壊れているか、新しいSudoDuelのものです。</translation>
    </message>
    <message>
        <source>Its moves do not fit together.</source>
        <translation>記録された手順に矛盾があります。</translation>
    </message>
    <message>
        <source>An unfinished match cannot be rejoined. %1</source>
        <translation>中断された対戦に復帰できません。%1</translation>
    </message>
    <message>
        <source>%1 cannot be written: is the disk full? The match goes on, but cannot be rejoined after a crash.</source>
        <translation>%1に書き込めません。ディスクがいっぱいではありませんか？対戦は続きますが、異常終了後には復帰できません。</translation>
    </message>
</context>
<context>
    <name>sudoduel::KeyMap</name>
    <message>
        <source>no key</source>
        <translation>キーなし</translation>
    </message>
    <message>
        <source>%1 / %2 + stick</source>
        <translation>%1 / %2 + スティック</translation>
    </message>
</context>
<context>
    <name>sudoduel::Keypad</name>
    <message numerus="yes">
        <source>%n left</source>
        <extracomment>On a small key, under its digit: how many of that digit are still to be placed. Very short.</extracomment>
        <translation>
            <numerusform>残り%n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sudoduel::LadderScreen</name>
    <message>
        <source>The ladder</source>
        <translation>ライバルの階段</translation>
    </message>
    <message>
        <source>You have reached the top.</source>
        <translation>頂点に立ちました。</translation>
    </message>
    <message>
        <source>At your pace you may skip ahead as far as %1.</source>
        <translation>あなたのペースなら%1まで飛ばせます。</translation>
    </message>
    <message>
        <source>You both get the same puzzle. Each win opens the next rival.</source>
        <translation>2人とも同じ問題です。勝つと次のライバルに挑めます。</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Abilities: %1</source>
        <translation>アビリティ：%1</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Duel %1</source>
        <translation>%1と対戦</translation>
    </message>
</context>
<context>
    <name>sudoduel::LadderSteps</name>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
</context>
<context>
    <name>sudoduel::LeaderboardScreen</name>
    <message>
        <source>Ranking</source>
        <translation>順位表</translation>
    </message>
    <message>
        <source>#</source>
        <translation>#</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>レート</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>対戦数</translation>
    </message>
    <message>
        <source>When</source>
        <translation>日時</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>相手</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Asking the lobby…</source>
        <translation>ロビーに問い合わせ中…</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>ランキング</translation>
    </message>
    <message>
        <source>Choose a player to see their matches</source>
        <translation>プレイヤーを選ぶと対戦履歴を表示します</translation>
    </message>
    <message>
        <source>A question mark shows a provisional rating, which rests on few matches.</source>
        <translation>「?」は、対戦数がまだ少ない暫定レートを表します。</translation>
    </message>
    <message>
        <source>%1 (bot)</source>
        <translation>%1（ボット）</translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation>%1（あなた）</translation>
    </message>
    <message>
        <source>Nobody has played a rated match yet.</source>
        <translation>まだ誰もレート戦をしていません。</translation>
    </message>
    <message>
        <source>Lost, %1</source>
        <translation>負け %1</translation>
    </message>
    <message>
        <source>Drew, %1</source>
        <translation>引き分け %1</translation>
    </message>
    <message>
        <source>Won, %1</source>
        <translation>勝ち %1</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>確認中</translation>
    </message>
    <message>
        <source>Disputed</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>Not rated</source>
        <translation>レート対象外</translation>
    </message>
    <message>
        <source>d MMM HH:mm</source>
        <translation>M月d日 HH:mm</translation>
    </message>
    <message>
        <source>No quick-play matches yet.</source>
        <translation>クイック対戦の履歴はまだありません。</translation>
    </message>
    <message>
        <source>Your matches</source>
        <translation>あなたの対戦履歴</translation>
    </message>
    <message>
        <source>Matches of %1</source>
        <translation>%1の対戦履歴</translation>
    </message>
    <message>
        <source>%1 · Disputed: %2</source>
        <translation>%1 · 不一致：%2</translation>
    </message>
</context>
<context>
    <name>sudoduel::LessonListScreen</name>
    <message>
        <source>Lessons</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学ぶ</translation>
    </message>
    <message>
        <source>Drills passed: %1 of %2</source>
        <translation>合格したドリル：%1 / %2</translation>
    </message>
    <message>
        <source>Start: %1</source>
        <extracomment>A button. %1 is a lesson&apos;s name.</extracomment>
        <translation>はじめる：%1</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>次：%1</translation>
    </message>
    <message>
        <source>Or pick any lesson below</source>
        <translation>下から好きなレッスンも選べます</translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>習得済み</translation>
    </message>
    <message>
        <source>Drill passed</source>
        <translation>ドリル合格</translation>
    </message>
    <message>
        <source>Lesson done</source>
        <translation>レッスン完了</translation>
    </message>
</context>
<context>
    <name>sudoduel::LessonScreen</name>
    <message>
        <source>Lesson %1 of %2</source>
        <translation>レッスン %1 / %2</translation>
    </message>
    <message>
        <source>On this board:</source>
        <translation>この盤面では：</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>やってみる</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>A puzzle that needs it</source>
        <translation>この解法を使う問題</translation>
    </message>
</context>
<context>
    <name>sudoduel::LetterBoard</name>
    <message>
        <source>Other letters (Y)</source>
        <translation>文字切替（Y）</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>スペース</translation>
    </message>
    <message>
        <source>Delete (X)</source>
        <translation>削除（X）</translation>
    </message>
    <message>
        <source>Done (Start)</source>
        <translation>完了（Start）</translation>
    </message>
</context>
<context>
    <name>sudoduel::Listener</name>
    <message>
        <source>The network interface %1 is down or has no address.</source>
        <translation>ネットワークインターフェース%1は停止しているか、アドレスがありません。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>Cannot listen on port %1: %2. Close what uses it, or choose another port.</source>
        <translation>ポート%1で待ち受けできません：%2。使用中のプログラムを閉じるか、別のポートを選んでください。</translation>
    </message>
</context>
<context>
    <name>sudoduel::LiveBoardView</name>
    <message>
        <source>%1: %2 to go</source>
        <translation>%1：残り%2</translation>
    </message>
    <message>
        <source>%1! %2</source>
        <translation>%1！%2</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>ミス</translation>
    </message>
    <message>
        <source>%1 to go</source>
        <translation>残り%1</translation>
    </message>
</context>
<context>
    <name>sudoduel::LobbyController</name>
    <message>
        <source>Another SudoDuel is using this data folder. Run the lobby from that one.</source>
        <translation>別のSudoDuelがこのデータフォルダーを使用中です。そちらでロビーを開いてください。</translation>
    </message>
    <message>
        <source>The lobby is waiting for your opponent&apos;s report.</source>
        <translation>ロビーが相手からの結果報告を待っています。</translation>
    </message>
    <message>
        <source>Your rating went from %1 to %2.</source>
        <translation>レートが%1から%2になりました。</translation>
    </message>
    <message>
        <source>The reports of this match disagree, so it is not rated.</source>
        <translation>結果の報告が一致しないため、この対戦はレート対象外です。</translation>
    </message>
    <message>
        <source>The lobby could not confirm this match, so it is not rated.</source>
        <translation>ロビーが確認できなかったため、この対戦はレート対象外です。</translation>
    </message>
</context>
<context>
    <name>sudoduel::LobbyPanel</name>
    <message>
        <source>Play a bot while you wait</source>
        <translation>待つ間にボットと対戦</translation>
    </message>
    <message>
        <source>Public rooms</source>
        <translation>公開ルーム</translation>
    </message>
    <message>
        <source>Open a public room</source>
        <translation>公開ルームを作成</translation>
    </message>
    <message>
        <source>Open a private room</source>
        <translation>非公開ルームを作成</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>ランキング</translation>
    </message>
    <message>
        <source>Forget the old lobby</source>
        <translation>以前のロビーの登録を消す</translation>
    </message>
    <message>
        <source>No public room is open.</source>
        <translation>公開ルームはありません。</translation>
    </message>
    <message>
        <source>A lobby adds rated quick play, rooms and a leaderboard. Join one nearby, or run one here.</source>
        <translation>ロビーでは、レート付きのクイック対戦、ルーム、ランキングが使えます。近くのロビーに参加するか、ここで開きましょう。</translation>
    </message>
    <message>
        <source>Leave the lobby</source>
        <translation>ロビーを退出</translation>
    </message>
    <message>
        <source>Stop your lobby</source>
        <translation>ロビーを閉じる</translation>
    </message>
    <message>
        <source>Run a lobby here</source>
        <translation>ここでロビーを開く</translation>
    </message>
    <message>
        <source>Through a lobby</source>
        <translation>ロビーで対戦</translation>
    </message>
    <message>
        <source>Signing in to %1…</source>
        <translation>%1にサインイン中…</translation>
    </message>
    <message>
        <source>The link to %1 was lost. Trying again…</source>
        <translation>%1との接続が切れました。再接続中…</translation>
    </message>
    <message>
        <source>Lobby: %1</source>
        <translation>ロビー：%1</translation>
    </message>
    <message>
        <source>Your lobby, at %1</source>
        <translation>あなたのロビー：%1</translation>
    </message>
    <message>
        <source>%1 · Your rating: %2</source>
        <translation>%1 · あなたのレート：%2</translation>
    </message>
    <message>
        <source>Looking for an opponent… %1</source>
        <translation>対戦相手を検索中… %1</translation>
    </message>
    <message>
        <source>In the queue: %1 · Press again to stop</source>
        <translation>待機中：%1人 · もう一度押すと中止</translation>
    </message>
    <message>
        <source>Joining the room…</source>
        <translation>ルームに参加中…</translation>
    </message>
    <message>
        <source>Press to stop</source>
        <translation>押すと中止</translation>
    </message>
    <message>
        <source>Quick play</source>
        <translation>クイック対戦</translation>
    </message>
    <message>
        <source>A rated duel against someone near your strength</source>
        <translation>実力の近い相手とレート戦</translation>
    </message>
    <message>
        <source>A rated match in balanced teams</source>
        <translation>実力の釣り合ったチームでレート戦</translation>
    </message>
    <message>
        <source>With someone near your strength; not rated</source>
        <translation>実力の近い人とプレイ（レート対象外）</translation>
    </message>
    <message>
        <source>Start a race</source>
        <translation>レースを開く</translation>
    </message>
    <message>
        <source>Opens a public room; not rated</source>
        <translation>公開ルーム・レートなし</translation>
    </message>
</context>
<context>
    <name>sudoduel::LobbyPeople</name>
    <message>
        <source>This lobby is too old to show friends or carry messages.</source>
        <translation>このロビーは古く、フレンド表示やメッセージに対応していません。</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>メッセージ</translation>
    </message>
    <message>
        <source>%1 has written to you. Read it under Play.</source>
        <translation>%1 からメッセージがあります。「対戦」で読めます。</translation>
    </message>
    <message>
        <source>You have new messages. Read them under Play.</source>
        <translation>新着メッセージがあります。「対戦」で読めます。</translation>
    </message>
</context>
<context>
    <name>sudoduel::LobbyServer</name>
    <message>
        <source>Another lobby is using %1. Stop it, or use another data folder.</source>
        <translation>別のロビーが%1を使用中です。そちらを閉じるか、別のデータフォルダーを使ってください。</translation>
    </message>
    <message>
        <source>The lobby cannot write to its database (%1). Players keep their results, and send them again when they next sign in.</source>
        <translation>ロビーがデータベースに書き込めません（%1）。結果は各プレイヤーが保持し、次回のサインイン時に再送します。</translation>
    </message>
</context>
<context>
    <name>sudoduel::MainWindow</name>
    <message>
        <source>%1 – SudoDuel</source>
        <translation>%1 – SudoDuel</translation>
    </message>
    <message>
        <source>Rejoin your match?</source>
        <translation>対戦に復帰しますか？</translation>
    </message>
    <message>
        <source>It was interrupted, and its clock is still running.</source>
        <translation>対戦が中断されましたが、時間は進み続けています。</translation>
    </message>
    <message>
        <source>Rejoin</source>
        <translation>復帰</translation>
    </message>
    <message>
        <source>Give it up</source>
        <translation>降参</translation>
    </message>
    <message>
        <source>It was interrupted, and goes on from your last move.</source>
        <translation>対戦が中断されました。最後の手から再開します。</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>参加</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>観戦</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>The tournament stops for everyone until you open the game again.</source>
        <translation>ゲームを再び開くまで、全員の大会が止まります。</translation>
    </message>
    <message>
        <source>Your match is still running, and you would leave it.</source>
        <translation>対戦はまだ続いています。終了すると抜けることになります。</translation>
    </message>
    <message>
        <source>Quit SudoDuel?</source>
        <translation>SudoDuel を終了しますか？</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>残る</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Your other puzzle is saved. It waits for you in Practice.</source>
        <translation>前の問題は保存しました。「練習」から続けられます。</translation>
    </message>
</context>
<context>
    <name>sudoduel::MatchFeed</name>
    <message>
        <source>You used %1</source>
        <translation>%1を使用</translation>
    </message>
    <message>
        <source>%1 used %2</source>
        <translation>%1が%2を使用</translation>
    </message>
    <message>
        <source>%1 was blocked</source>
        <translation>%1は防がれました</translation>
    </message>
    <message>
        <source>%1 timed out</source>
        <translation>%1が時間切れ</translation>
    </message>
    <message>
        <source>%1 passed</source>
        <translation>%1がパス</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <extracomment>In a narrow column, so keep it short. %3 is the digit that a hint has filled in.</extracomment>
        <translation>%1行%2列：%3</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>ボット</translation>
    </message>
    <message>
        <source>%1 guessed wrong</source>
        <translation>%1の勘が外れた</translation>
    </message>
    <message numerus="yes">
        <source>Wrong: rival +%n cell(s)</source>
        <extracomment>In a narrow column. A mistake has filled so many cells of the other side.</extracomment>
        <translation>
            <numerusform>ミス 相手+%nマス</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They erred: +%n cell(s)</source>
        <translation>
            <numerusform>相手のミス +%nマス</numerusform>
        </translation>
    </message>
    <message>
        <source>Guess: rival +%1 pts</source>
        <extracomment>In a narrow column. %1 is the points that a wrong guess gives the other side.</extracomment>
        <translation>勘が外れ 相手+%1点</translation>
    </message>
    <message>
        <source>Their guess: +%1 pts</source>
        <translation>相手の勘が外れ +%1点</translation>
    </message>
</context>
<context>
    <name>sudoduel::MatchMenu</name>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>Jot</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Clear jottings</source>
        <translation>メモを消去</translation>
    </message>
    <message>
        <source>The clock is still running.</source>
        <translation>時計は動いたままです。</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>Change keys</source>
        <translation>キーを変更</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>サウンド</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Say a phrase</source>
        <translation>定型文を送る</translation>
    </message>
</context>
<context>
    <name>sudoduel::MatchScreen</name>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>Connection unstable. Waiting %1 more.</source>
        <translation>接続が不安定です。あと%1待ちます。</translation>
    </message>
    <message>
        <source>Direct · %1 ms</source>
        <translation>直接 · %1 ms</translation>
    </message>
    <message>
        <source>Relayed · %1 ms</source>
        <translation>中継 · %1 ms</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>降参</translation>
    </message>
    <message>
        <source>%1 to tell your team · %2 to pick a target</source>
        <translation>%1でチームに発言 · %2で標的を選択</translation>
    </message>
    <message>
        <source>%1 to say something</source>
        <translation>%1で発言</translation>
    </message>
    <message>
        <source>A bot takes your seat, and it counts as your loss.</source>
        <translation>ボットが席を引き継ぎ、あなたの負けになります。</translation>
    </message>
    <message>
        <source>The others play on without you.</source>
        <translation>ほかのプレイヤーはあなた抜きで続けます。</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>You are the host, so it ends the match for everyone.</source>
        <translation>あなたはホストなので、全員の対戦が終了します。</translation>
    </message>
    <message>
        <source>Solve the rest?</source>
        <translation>残りを自動解答しますか？</translation>
    </message>
    <message>
        <source>It ends the game, and sets no record.</source>
        <translation>ゲームは終了し、記録には残りません。</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>自動解答</translation>
    </message>
    <message>
        <source>%1 would lose.</source>
        <translation>%1の負けになります。</translation>
    </message>
    <message>
        <source>%1 to chat · %2 to pick a player</source>
        <translation>%1 でチャット · %2 で相手を選択</translation>
    </message>
    <message>
        <source>Say</source>
        <extracomment>On a small button, which opens the set phrases.</extracomment>
        <translation>発言</translation>
    </message>
    <message>
        <source>You take the last free place, and watch the others.</source>
        <translation>残りの最下位になり、他の人を観戦します。</translation>
    </message>
    <message>
        <source>Drop out</source>
        <translation>リタイア</translation>
    </message>
    <message>
        <source>Host lost. Play on: a new one takes over in %1.</source>
        <translation>ホストが切断。続行できます。%1 後に交代します。</translation>
    </message>
</context>
<context>
    <name>sudoduel::MenuScreen</name>
    <message>
        <source>Play</source>
        <translation>対戦</translation>
    </message>
    <message>
        <source>Against a bot or a friend</source>
        <translation>ボットや友だちと勝負</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>アビリティ</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>One Sudoku. Two players. No mercy.</source>
        <translation>ひとつの数独。ふたりの勝負。手加減なし。</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>Send feedback</source>
        <translation>意見を送る</translation>
    </message>
    <message>
        <source>Continue your last puzzle</source>
        <translation>前回の問題を続ける</translation>
    </message>
    <message>
        <source>Played on %1</source>
        <translation>%1にプレイ</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学ぶ</translation>
    </message>
</context>
<context>
    <name>sudoduel::MessagePanel</name>
    <message>
        <source>Next link</source>
        <translation>次のリンク</translation>
    </message>
</context>
<context>
    <name>sudoduel::ModeListScreen</name>
    <message>
        <source>Same screen</source>
        <translation>同じ画面で対戦</translation>
    </message>
    <message>
        <source>More ways to play</source>
        <translation>ほかの遊び方</translation>
    </message>
    <message>
        <source>A duel on one keyboard, or two controllers</source>
        <translation>キーボード1台かコントローラー2台で対戦</translation>
    </message>
</context>
<context>
    <name>sudoduel::ModeSetupScreen</name>
    <message>
        <source>Bot level</source>
        <translation>ボットのレベル</translation>
    </message>
    <message>
        <source>Play with bots</source>
        <translation>ボットとプレイ</translation>
    </message>
    <message>
        <source>Play with a bot</source>
        <translation>ボットとプレイ</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>スタート</translation>
    </message>
    <message>
        <source>Two at this computer</source>
        <translation>このPCで2人プレイ</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>ゲスト</translation>
    </message>
    <message>
        <source>Your record: %1</source>
        <translation>自己ベスト：%1</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>人数</translation>
    </message>
    <message>
        <source>Play with people here</source>
        <translation>ここにいる人と遊ぶ</translation>
    </message>
</context>
<context>
    <name>sudoduel::NearbyPeople</name>
    <message>
        <source>%1 says: not now.</source>
        <translation>%1：「今はしない」</translation>
    </message>
    <message>
        <source>%1 is busy. Try again in a moment.</source>
        <translation>%1 は取り込み中です。少ししてから試してください。</translation>
    </message>
    <message>
        <source>%1 did not answer.</source>
        <translation>%1 から返事がありませんでした。</translation>
    </message>
    <message>
        <source>%1 cannot be reached. Their game may have closed, or a firewall is in the way.</source>
        <translation>%1 に接続できません。ゲームが終了したか、ファイアウォールが妨げています。</translation>
    </message>
    <message>
        <source>%1 challenged you, and is no longer waiting.</source>
        <translation>%1 から挑戦がありましたが、取り下げられました。</translation>
    </message>
    <message>
        <source>The duel with %1 could not start. A firewall may be in the way.</source>
        <translation>%1 とのデュエルを開始できませんでした。ファイアウォールが原因かもしれません。</translation>
    </message>
</context>
<context>
    <name>sudoduel::PaceChart</name>
    <message>
        <source>Pace over time</source>
        <translation>ペースの推移</translation>
    </message>
    <message>
        <source>Play a duel, and your pace will be shown here.</source>
        <translation>対戦すると、ここにペースが表示されます。</translation>
    </message>
    <message>
        <source>From %1 a cell on %2 to %3 now. The latest races: %4.</source>
        <translation>%2の1マス%1から、現在は%3。最近のレース：%4。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
</context>
<context>
    <name>sudoduel::PartyFlow</name>
    <message>
        <source>To the tournament</source>
        <translation>大会へ</translation>
    </message>
    <message>
        <source>Another lobby</source>
        <translation>別のロビー</translation>
    </message>
    <message>
        <source>A different lobby was at this address before. Trust the new one?</source>
        <translation>このアドレスには以前別のロビーがありました。新しいロビーを信頼しますか？</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Trust it</source>
        <translation>信頼する</translation>
    </message>
    <message>
        <source>Save the standings</source>
        <translation>順位表を保存</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>%1 に保存しました</translation>
    </message>
    <message>
        <source>Call it off?</source>
        <translation>中止しますか？</translation>
    </message>
    <message>
        <source>The tournament has not started. It ends for everyone.</source>
        <translation>大会はまだ始まっていません。全員分が中止になります。</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>残る</translation>
    </message>
    <message>
        <source>Call it off</source>
        <translation>中止する</translation>
    </message>
    <message>
        <source>Leave it?</source>
        <translation>抜けますか？</translation>
    </message>
    <message>
        <source>The tournament goes on, and you lose the matches that you miss.</source>
        <translation>大会は続き、欠席した対戦は負けになります。</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>抜ける</translation>
    </message>
    <message>
        <source>Back to the tournament in a moment.</source>
        <translation>まもなく大会に戻ります。</translation>
    </message>
    <message>
        <source>The game is no longer shared.</source>
        <translation>ゲームの共有を止めました。</translation>
    </message>
</context>
<context>
    <name>sudoduel::PartyPrompt</name>
    <message>
        <source>You are invited to a tournament.</source>
        <translation>大会に招待されました。</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>参加</translation>
    </message>
    <message>
        <source>Be the big screen</source>
        <translation>大画面にする</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>今はしない</translation>
    </message>
</context>
<context>
    <name>sudoduel::PeopleFlow</name>
    <message>
        <source>Remove friend</source>
        <translation>フレンド解除</translation>
    </message>
    <message>
        <source>Add friend</source>
        <translation>フレンドに追加</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>ミュート解除</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>ミュート</translation>
    </message>
    <message>
        <source>Unblock</source>
        <translation>ブロック解除</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>%1 is blocked. To undo that, press your own name.</source>
        <translation>%1 をブロックしました。解除するには自分の名前を押してください。</translation>
    </message>
    <message>
        <source>%1 invites everyone to a race. Join it under Play.</source>
        <translation>%1 が全員をレースに招待しています。「対戦」から参加できます。</translation>
    </message>
    <message>
        <source>%1 is now your friend.</source>
        <translation>%1 をフレンドに追加しました。</translation>
    </message>
</context>
<context>
    <name>sudoduel::PeopleList</name>
    <message>
        <source>Nobody yet. Anyone on your network who opens SudoDuel appears here.</source>
        <translation>まだ誰もいません。同じネットワークで SudoDuel を開いた人がここに表示されます。</translation>
    </message>
    <message>
        <source>People here</source>
        <translation>ここにいる人</translation>
    </message>
    <message>
        <source>Options for %1</source>
        <translation>%1 のオプション</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>sudoduel::PhraseCard</name>
    <message>
        <source>Say to %1</source>
        <translation>%1 へ発言</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>対戦に戻る</translation>
    </message>
    <message>
        <source>Good luck!</source>
        <translation>よろしく！</translation>
    </message>
    <message>
        <source>Nice one!</source>
        <translation>ナイス！</translation>
    </message>
    <message>
        <source>Oops!</source>
        <translation>おっと！</translation>
    </message>
    <message>
        <source>Watch out!</source>
        <translation>いくよ！</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>いい勝負！</translation>
    </message>
    <message>
        <source>One more?</source>
        <translation>もう一戦？</translation>
    </message>
</context>
<context>
    <name>sudoduel::PickCard</name>
    <message>
        <source>There is nothing to choose yet.</source>
        <translation>選べるものはまだありません。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>sudoduel::PlaceBar</name>
    <message>
        <source>Out</source>
        <extracomment>Very short, beside a player who has dropped out of a race.</extracomment>
        <translation>リタイア</translation>
    </message>
    <message>
        <source>Place %1: %2, %3</source>
        <extracomment>Spoken. %2 is a player, and %3 their time or progress.</extracomment>
        <translation>%1位：%2、%3</translation>
    </message>
</context>
<context>
    <name>sudoduel::PlayScreen</name>
    <message>
        <source>Duel a bot</source>
        <translation>ボットと対戦</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>対戦</translation>
    </message>
    <message>
        <source>More ways to play</source>
        <translation>ほかの遊び方</translation>
    </message>
    <message>
        <source>All rivals</source>
        <translation>ライバル一覧</translation>
    </message>
    <message>
        <source>Change your name or badge</source>
        <translation>名前やバッジを変更</translation>
    </message>
    <message>
        <source>Elsewhere…</source>
        <translation>その他の接続…</translation>
    </message>
    <message>
        <source>Host a room, or use an address or code</source>
        <translation>ルーム作成、アドレス、コード</translation>
    </message>
    <message>
        <source>Hide me</source>
        <translation>自分を隠す</translation>
    </message>
    <message>
        <source>People here</source>
        <translation>ここにいる人</translation>
    </message>
    <message>
        <source>Start a tournament</source>
        <translation>大会を開く</translation>
    </message>
    <message>
        <source>Everyone here is invited</source>
        <translation>ここにいる全員を招待</translation>
    </message>
    <message>
        <source>Quick play</source>
        <translation>クイック対戦</translation>
    </message>
    <message>
        <source>A rated match through a lobby</source>
        <translation>ロビー経由のレート戦</translation>
    </message>
    <message>
        <source>Race, teams, co-op, same screen, turns</source>
        <translation>レース、チーム、協力など</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>プロフィール</translation>
    </message>
</context>
<context>
    <name>sudoduel::PlaybackScreen</name>
    <message>
        <source>Time</source>
        <translation>再生位置</translation>
    </message>
    <message>
        <source>Speed ×%1</source>
        <translation>速度 ×%1</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>再生</translation>
    </message>
</context>
<context>
    <name>sudoduel::PlayerControls</name>
    <message>
        <source>Jot</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Clear jottings</source>
        <translation>メモを消去</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>入力</translation>
    </message>
</context>
<context>
    <name>sudoduel::PlayerHeader</name>
    <message numerus="yes">
        <source>%1: %n point(s), cells filled: %2 of %3</source>
        <extracomment>Spoken. %1 is a player, who has filled %2 cells of %3.</extracomment>
        <translation>
            <numerusform>%1：%n点、%3マス中%2マス入力済み</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n cell(s)</source>
        <translation>
            <numerusform>%1 / %nマス</numerusform>
        </translation>
    </message>
    <message>
        <source>points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>%1: cells filled: %2 of %3</source>
        <translation>%1：%3マス中%2マス入力済み</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>ミス%n回</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to go!</source>
        <translation>
            <numerusform>あと%n！</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n点</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sudoduel::PlayerPanel</name>
    <message>
        <source>%1 (you)</source>
        <translation>%1（あなた）</translation>
    </message>
    <message>
        <source>%1&apos;s board</source>
        <translation>%1の盤面</translation>
    </message>
    <message>
        <source>Pick a digit to lock. %1 cancels.</source>
        <translation>ロックする数字を選んでください。%1でキャンセル。</translation>
    </message>
    <message>
        <source>Helping %1</source>
        <translation>%1を手伝い中</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>盤面</translation>
    </message>
    <message>
        <source>Wrong digit. Next freeze: %1 or more.</source>
        <translation>ミスです。次のフリーズは%1以上。</translation>
    </message>
</context>
<context>
    <name>sudoduel::Podium</name>
    <message>
        <source>Podium</source>
        <translation>表彰台</translation>
    </message>
    <message>
        <source>Place %1: %2</source>
        <translation>%1位：%2</translation>
    </message>
</context>
<context>
    <name>sudoduel::PracticeBoard</name>
    <message>
        <source>Board</source>
        <translation>盤面</translation>
    </message>
</context>
<context>
    <name>sudoduel::PracticeFlow</name>
    <message>
        <source>Open a puzzle</source>
        <translation>問題を開く</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>貼り付けたテキスト</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>The puzzle at line %1 of %2 cannot be played as it is. You can correct it here.</source>
        <translation>%2の%1行目の問題は、このままではプレイできません。ここで修正できます。</translation>
    </message>
    <message>
        <source>Print to PDF</source>
        <translation>PDFに出力</translation>
    </message>
    <message>
        <source>Printed</source>
        <translation>出力しました</translation>
    </message>
    <message>
        <source>Not printed</source>
        <translation>出力できませんでした</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>問題を作成中…</translation>
    </message>
    <message>
        <source>No such puzzle was found this time. Try again.</source>
        <translation>今回は条件に合う問題が見つかりませんでした。もう一度お試しください。</translation>
    </message>
    <message>
        <source>Checking the puzzle…</source>
        <translation>問題を確認しています…</translation>
    </message>
    <message>
        <source>Leave this puzzle?</source>
        <translation>この問題をやめますか？</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>やめる</translation>
    </message>
    <message>
        <source>Your puzzle cannot be saved, and would be lost.</source>
        <translation>この問題は保存できないため、失われます。</translation>
    </message>
</context>
<context>
    <name>sudoduel::PracticeHomeScreen</name>
    <message>
        <source>Open games</source>
        <translation>途中のゲーム</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>入力済み</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>プレイ日</translation>
    </message>
    <message>
        <source>New puzzle</source>
        <translation>新しい問題</translation>
    </message>
    <message>
        <source>Alone, with hints that guide</source>
        <translation>ヒントを頼りに、ひとりでじっくり</translation>
    </message>
    <message>
        <source>Solved! There is a new one tomorrow</source>
        <translation>クリア！次の問題はまた明日</translation>
    </message>
    <message>
        <source>The same for everyone</source>
        <translation>みんな同じ問題に挑戦</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>スタート</translation>
    </message>
    <message>
        <source>Bring your own, or drop a file on this window</source>
        <translation>手持ちの問題で遊ぶ（ファイルのドロップも可）</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>ファイルを開く…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>続きから</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>統計</translation>
    </message>
    <message>
        <source>%1 (daily)</source>
        <translation>%1（日替わり）</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>Every move is saved. Games that you leave will wait here.</source>
        <translation>1手ごとに保存されます。中断したゲームはここに残ります。</translation>
    </message>
    <message>
        <source>Today&apos;s Sudoku</source>
        <translation>今日の数独</translation>
    </message>
    <message>
        <source>Type a Sudoku</source>
        <translation>数独を入力</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
</context>
<context>
    <name>sudoduel::PracticeOptionsScreen</name>
    <message>
        <source>Delete this game</source>
        <translation>このゲームを削除</translation>
    </message>
    <message>
        <source>Delete it?</source>
        <translation>削除しますか？</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>残す</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Fill in all marks</source>
        <translation>メモをすべて記入</translation>
    </message>
    <message>
        <source>Set the bookmark here</source>
        <translation>ここにしおりを挟む</translation>
    </message>
    <message>
        <source>So that you can try a guess</source>
        <translation>仮置きを試すときに</translation>
    </message>
    <message>
        <source>Return to the bookmark</source>
        <translation>しおりに戻る</translation>
    </message>
    <message>
        <source>Takes back everything since</source>
        <translation>それ以降の手をすべて取り消す</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>巻き戻す</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修復</translation>
    </message>
    <message>
        <source>Removes wrong entries, and what rested on them</source>
        <translation>間違いと、それに基づく入力を消す</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>Undo brings everything back</source>
        <translation>「元に戻す」ですべて復元できます</translation>
    </message>
    <message>
        <source>Print to PDF…</source>
        <translation>PDFに出力…</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>チェック</translation>
    </message>
    <message>
        <source>An entry cleans the marks that it sees</source>
        <translation>入力時に関連するメモを自動で消す</translation>
    </message>
    <message>
        <source>Start new puzzles with all marks</source>
        <translation>新しい問題はメモ記入済みで開始</translation>
    </message>
    <message>
        <source>Centre mark</source>
        <translation>中央メモ</translation>
    </message>
    <message>
        <source>%1 + digit</source>
        <translation>%1 + 数字</translation>
    </message>
    <message>
        <source>Corner mark</source>
        <translation>隅メモ</translation>
    </message>
    <message>
        <source>Next tool</source>
        <translation>次のツール</translation>
    </message>
    <message>
        <source>Several cells</source>
        <translation>複数選択</translation>
    </message>
    <message>
        <source>Drag, or %1 + move</source>
        <translation>ドラッグ、または%1 + 移動</translation>
    </message>
    <message>
        <source>Margin notes</source>
        <translation>余白メモ</translation>
    </message>
    <message>
        <source>Click the margin, or %1</source>
        <translation>余白をクリック、または%1</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>元に戻す、やり直す</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Next hint</source>
        <translation>次のヒント</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>チェック</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Your entries and notes cannot be brought back.</source>
        <translation>入力とメモは元に戻せません。</translation>
    </message>
    <message>
        <source>To just before your first mistake, if you have one</source>
        <translation>最初のミスがあれば、その直前まで</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>このゲーム</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Choose the digit first, then cells</source>
        <translation>数字を先に選び、次にマスを選ぶ</translation>
    </message>
    <message>
        <source>Light the cells with two marks</source>
        <translation>メモが2つのマスを強調する</translation>
    </message>
    <message>
        <source>Double click, or %1</source>
        <translation>ダブルクリック、または%1</translation>
    </message>
    <message>
        <source>Hints may rely on one solution</source>
        <translation>解が1つであることをヒントに使う</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>In each cell that has none yet</source>
        <translation>メモのないマスすべてに</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>レッスン</translation>
    </message>
</context>
<context>
    <name>sudoduel::PracticeScreen</name>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>チェック</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Checking: %1</source>
        <translation>チェック：%1</translation>
    </message>
    <message>
        <source>Not saved! %1</source>
        <translation>保存できません！%1</translation>
    </message>
    <message>
        <source>%1 · Bookmark set</source>
        <translation>%1 · しおりあり</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>オプション…</translation>
    </message>
</context>
<context>
    <name>sudoduel::PresetsPage</name>
    <message>
        <source>To jot</source>
        <translation>メモ用</translation>
    </message>
    <message>
        <source>For abilities</source>
        <translation>アビリティ用</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>Reset all keys and buttons</source>
        <translation>キーとボタンをすべてリセット</translation>
    </message>
    <message>
        <source>Hold with a key</source>
        <translation>同時に押すキー</translation>
    </message>
    <message>
        <source>In practice, the first makes centre marks and the second corner marks.</source>
        <translation>練習では、1つ目が中央メモ、2つ目が隅メモになります。</translation>
    </message>
    <message>
        <source>Controller</source>
        <translation>コントローラー</translation>
    </message>
    <message>
        <source>Menus</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>The arrows, Tab, Enter and Esc always work in menus, whatever you bind. So do a controller&apos;s D-pad, A, B and Start.</source>
        <translation>メニューでは、割り当てに関係なく矢印キー、Tab、Enter、Escがいつでも使えます。コントローラーの方向キー、A、B、Startも同様です。</translation>
    </message>
    <message>
        <source>Replace your keys?</source>
        <translation>キー設定を置き換えますか？</translation>
    </message>
    <message>
        <source>The ones that you chose yourself will be lost.</source>
        <translation>自分で設定したキーは失われます。</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>残す</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
    </message>
    <message>
        <source>Move: %1 · Digits: %2 to %3</source>
        <translation>移動：%1 · 数字：%2～%3</translation>
    </message>
    <message>
        <source>Controllers need SDL2, which this copy of the game does not have.</source>
        <translation>コントローラーにはSDL2が必要ですが、このゲームには組み込まれていません。</translation>
    </message>
    <message>
        <source>A controller is connected.</source>
        <translation>コントローラーが接続されています。</translation>
    </message>
    <message>
        <source>Plug one in at any time.</source>
        <translation>いつでも接続できます。</translation>
    </message>
    <message>
        <source>%1 is taken</source>
        <translation>%1は使用中です</translation>
    </message>
</context>
<context>
    <name>sudoduel::ProfileScreen</name>
    <message>
        <source>Against friends</source>
        <translation>友だちとの戦績</translation>
    </message>
    <message>
        <source>Duel a friend, and your record will be kept here.</source>
        <translation>友だちと対戦すると、ここに戦績が残ります。</translation>
    </message>
    <message>
        <source>Rivals beaten: %1 of %2</source>
        <translation>倒したライバル：%1/%2</translation>
    </message>
</context>
<context>
    <name>sudoduel::ProgressCard</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>sudoduel::ProgressChart</name>
    <message>
        <source>Cells filled over time</source>
        <translation>埋めたマス数の推移</translation>
    </message>
    <message>
        <source>Progress over time</source>
        <translation>進み具合の推移</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>ミス</translation>
    </message>
</context>
<context>
    <name>sudoduel::ProgressFlow</name>
    <message>
        <source>The ladder</source>
        <translation>ライバルの階段</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>次：%1</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
</context>
<context>
    <name>sudoduel::PromptCard</name>
    <message>
        <source>Skip (%1)</source>
        <translation>スキップ（%1）</translation>
    </message>
</context>
<context>
    <name>sudoduel::PuzzleChooser</name>
    <message>
        <source>Puzzle</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>難易度</translation>
    </message>
</context>
<context>
    <name>sudoduel::ReplayFlow</name>
    <message>
        <source>Open a replay</source>
        <translation>リプレイを開く</translation>
    </message>
</context>
<context>
    <name>sudoduel::ReplayList</name>
    <message>
        <source>When</source>
        <translation>日時</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <extracomment>A date and time, in the notation of QDateTime::toString().</extracomment>
        <translation>yyyy年M月d日 HH:mm</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>読み込めません</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 対 %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>sudoduel::ReplaysScreen</name>
    <message>
        <source>Every match that you play is saved, and will be listed here.</source>
        <translation>プレイした対戦はすべて保存され、ここに表示されます。</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>ファイルを開く…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Looking for replays…</source>
        <translation>リプレイを探しています…</translation>
    </message>
</context>
<context>
    <name>sudoduel::ResultScreen</name>
    <message>
        <source>Rematch</source>
        <translation>再戦</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>振り返る</translation>
    </message>
    <message>
        <source>Points %1 · Cells %2 of %3 · Mistakes %4</source>
        <translation>得点 %1 · マス %2 / %3 · ミス %4</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>ルーム</translation>
    </message>
    <message>
        <source>Replay saved as %1</source>
        <translation>リプレイを%1に保存しました</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Accept rematch</source>
        <translation>再戦を受ける</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>Cells %1 · Mistakes %2</source>
        <translation>マス %1 · ミス %2</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) / 81 × %1 / %2 = %3</source>
        <extracomment>How a score is worked out: points, the time that they are measured against, and the player&apos;s own time.</extracomment>
        <translation>
            <numerusform>%n点 / 81 × %1 / %2 = %3</numerusform>
        </translation>
    </message>
    <message>
        <source>Points: %1, so the score is 0</source>
        <translation>得点が%1なので、スコアは0</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Share %1 % · Cells %2 · Mistakes %3</source>
        <translation>貢献度 %1% · マス %2 · ミス %3</translation>
    </message>
    <message>
        <source>Left after %1</source>
        <translation>%1で退出</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1秒</translation>
    </message>
    <message>
        <source>Cells %1 of %2 · Mistakes %3</source>
        <translation>マス %1 / %2 · ミス %3</translation>
    </message>
</context>
<context>
    <name>sudoduel::ReviewScreen</name>
    <message>
        <source>Time</source>
        <translation>再生位置</translation>
    </message>
    <message>
        <source>Moments</source>
        <translation>注目の場面</translation>
    </message>
    <message>
        <source>Moment</source>
        <translation>場面</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>損失</translation>
    </message>
    <message>
        <source>Practise this position</source>
        <translation>この局面を練習</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>振り返り</translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation>%1（あなた）</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>No long pause, no mistake and no ability.</source>
        <translation>長考もミスもアビリティもありませんでした。</translation>
    </message>
    <message>
        <source>No rematch after this</source>
        <translation>この後は再戦できません</translation>
    </message>
</context>
<context>
    <name>sudoduel::RoomFlow</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1が退出しました。</translation>
    </message>
    <message>
        <source>Your opponent is no longer here.</source>
        <translation>相手はすでに退出しました。</translation>
    </message>
    <message>
        <source>Waiting for your opponent to accept…</source>
        <translation>相手の返事を待っています…</translation>
    </message>
    <message>
        <source>A rematch is not rated.</source>
        <translation>再戦はレート対象外です。</translation>
    </message>
    <message>
        <source>%1 (team): %2</source>
        <translation>%1（チーム）：%2</translation>
    </message>
    <message>
        <source>%1 bot</source>
        <translation>%1ボット</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Not everyone is still here.</source>
        <translation>すでに退出した人がいます。</translation>
    </message>
    <message>
        <source>Waiting for the others to accept…</source>
        <translation>ほかのプレイヤーの返事を待っています…</translation>
    </message>
    <message>
        <source>Press R to play again.</source>
        <translation>Rキーでもう一度対戦します。</translation>
    </message>
    <message>
        <source>%1 is ready to play again.</source>
        <translation>%1さんは次の対戦の準備ができています。</translation>
    </message>
</context>
<context>
    <name>sudoduel::RoomScreen</name>
    <message>
        <source>Connecting…</source>
        <translation>接続中…</translation>
    </message>
    <message>
        <source>Remove guest</source>
        <translation>ゲストを外す</translation>
    </message>
    <message>
        <source>I&apos;m ready</source>
        <translation>準備OK</translation>
    </message>
    <message>
        <source>Press Enter</source>
        <translation>Enterを押してください</translation>
    </message>
    <message>
        <source>Choose abilities</source>
        <translation>アビリティを選ぶ</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>ルーム</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>コピー済み</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>メッセージを入力</translation>
    </message>
    <message>
        <source>Waiting for a player to join…</source>
        <translation>プレイヤーの参加を待っています…</translation>
    </message>
    <message>
        <source>%1 (bot)</source>
        <translation>%1（ボット）</translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation>%1（あなた）</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>準備完了</translation>
    </message>
    <message>
        <source>Not ready yet</source>
        <translation>準備中</translation>
    </message>
    <message>
        <source>Waiting for the other player</source>
        <translation>相手を待っています</translation>
    </message>
    <message>
        <source>Click or press Space to take it back</source>
        <translation>クリックかスペースキーで取り消し</translation>
    </message>
    <message>
        <source>Switch side</source>
        <translation>チーム変更</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>均等化</translation>
    </message>
    <message>
        <source>Add a bot</source>
        <translation>ボット追加</translation>
    </message>
    <message>
        <source>Makes the teams as even as their ratings allow</source>
        <translation>レートをもとに、チームの実力をできるだけ均等にします</translation>
    </message>
    <message>
        <source>Room for one more</source>
        <translation>あと1人参加可</translation>
    </message>
    <message>
        <source>Waiting for the others</source>
        <translation>ほかの人を待っています</translation>
    </message>
    <message>
        <source>Someone must switch side</source>
        <translation>チーム変更が必要です</translation>
    </message>
    <message>
        <source>Remove whom?</source>
        <translation>誰を外しますか？</translation>
    </message>
    <message>
        <source>Befriend or mute</source>
        <translation>フレンド・ミュート</translation>
    </message>
    <message>
        <source>Room for up to %1</source>
        <translation>最大%1人</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 が参加しました。</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>%1が使えます。</translation>
    </message>
</context>
<context>
    <name>sudoduel::RoomTerms</name>
    <message>
        <source>Time</source>
        <translation>制限時間</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>アビリティ</translation>
    </message>
    <message>
        <source>Choose a puzzle</source>
        <translation>問題を選択</translation>
    </message>
    <message>
        <source>On</source>
        <translation>あり</translation>
    </message>
    <message>
        <source>Off: a plain race</source>
        <translation>なし：速さだけの勝負</translation>
    </message>
    <message>
        <source>Watchers</source>
        <translation>観戦</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>許可</translation>
    </message>
    <message>
        <source>Not allowed</source>
        <translation>不可</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>モード</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>じゃんけん</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>ファイル…</translation>
    </message>
    <message>
        <source>Use a puzzle from a file</source>
        <translation>ファイルの問題を使う</translation>
    </message>
    <message>
        <source>Three gestures</source>
        <translation>3種類</translation>
    </message>
    <message>
        <source>Five gestures</source>
        <translation>5種類</translation>
    </message>
    <message numerus="yes">
        <source>File, %n clue(s)</source>
        <translation>
            <numerusform>初期%n個</numerusform>
        </translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>シリーズ</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>スタンダード</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Even match</source>
        <extracomment>Kinds of match. In an even one the slower player gets more clues; in a level one both get the same.</extracomment>
        <translation>互角の対戦</translation>
    </message>
    <message>
        <source>By pace</source>
        <translation>ペース別</translation>
    </message>
    <message>
        <source>Duel puzzle</source>
        <translation>対戦用</translation>
    </message>
    <message>
        <source>Same puzzle</source>
        <translation>同じ問題</translation>
    </message>
</context>
<context>
    <name>sudoduel::RowButton</name>
    <message>
        <source>Friend</source>
        <translation>フレンド</translation>
    </message>
</context>
<context>
    <name>sudoduel::SameScreenSetupScreen</name>
    <message>
        <source>The second player&apos;s name</source>
        <translation>2Pの名前</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>ゲスト</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>スタート</translation>
    </message>
    <message>
        <source>Each gets a disguise of the same puzzle, so copying is useless. One controller is the second player&apos;s; with two, each has one. Settings changes the keys.</source>
        <translation>同じ問題を見た目を変えて配るので、写しても無駄です。コントローラーが1台なら2P用、2台なら1台ずつ使います。キーは「設定」で変更できます。</translation>
    </message>
    <message>
        <source>Same screen</source>
        <translation>同じ画面で対戦</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>キーなし</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>入力</translation>
    </message>
    <message>
        <source> to </source>
        <translation> ～ </translation>
    </message>
    <message>
        <source>Jot, clear</source>
        <translation>メモ、消去</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>アビリティ</translation>
    </message>
</context>
<context>
    <name>sudoduel::Screen</name>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
</context>
<context>
    <name>sudoduel::SelfScreen</name>
    <message>
        <source>People you remember</source>
        <translation>記憶している人</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>あなたの名前</translation>
    </message>
    <message>
        <source>Another name</source>
        <translation>別の名前</translation>
    </message>
    <message>
        <source>Another badge</source>
        <translation>別のバッジ</translation>
    </message>
    <message>
        <source>Name and badge</source>
        <translation>名前とバッジ</translation>
    </message>
    <message>
        <source>Friend, muted</source>
        <translation>フレンド、ミュート中</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>フレンド</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>ブロック中</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>ミュート中</translation>
    </message>
    <message>
        <source>The dots beside someone on the Play screen make them a friend.</source>
        <translation>「対戦」画面で名前の横の「…」からフレンドにできます。</translation>
    </message>
</context>
<context>
    <name>sudoduel::SettingsScreen</name>
    <message>
        <source>General</source>
        <translation>一般</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Digit keys</source>
        <translation>数字キー</translation>
    </message>
    <message>
        <source>Game keys</source>
        <translation>ゲームキー</translation>
    </message>
    <message>
        <source>Practice keys</source>
        <translation>練習キー</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Tool keys</source>
        <translation>ツールキー</translation>
    </message>
</context>
<context>
    <name>sudoduel::SmallPanel</name>
    <message>
        <source>Bot for %1</source>
        <translation>%1の代理ボット</translation>
    </message>
    <message>
        <source>%1&apos;s board</source>
        <translation>%1の盤面</translation>
    </message>
</context>
<context>
    <name>sudoduel::SplitScreen</name>
    <message>
        <source>Your shield blocked it.</source>
        <translation>シールドで防ぎました。</translation>
    </message>
</context>
<context>
    <name>sudoduel::StatisticsScreen</name>
    <message>
        <source>–</source>
        <translation>–</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>クリア数</translation>
    </message>
    <message>
        <source>Without hints</source>
        <translation>ヒントなし</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>タイム中央値</translation>
    </message>
    <message>
        <source>Best without hints</source>
        <translation>ヒントなし最速</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>統計</translation>
    </message>
    <message>
        <source>Daily puzzles solved: %1</source>
        <translation>「今日の問題」のクリア数：%1</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>難易度</translation>
    </message>
</context>
<context>
    <name>sudoduel::SudokuToolbox</name>
    <message>
        <source>Pairs</source>
        <extracomment>A small button that lights the cells with two marks.</extracomment>
        <translation>2択</translation>
    </message>
    <message>
        <source>Digit</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中央</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>隅</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Tint</source>
        <extracomment>A small button: the tool that colours single marks.</extracomment>
        <translation>メモ色</translation>
    </message>
    <message>
        <source>Link</source>
        <extracomment>A small button: the tool that draws lines between marks.</extracomment>
        <translation>リンク</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>A small button: the tool that highlights a digit.</extracomment>
        <translation>強調</translation>
    </message>
</context>
<context>
    <name>sudoduel::SudokuWorkspace</name>
    <message>
        <source>Click a mark, or press its digit. Each time it gets the next colour.</source>
        <translation>メモをクリックするか、その数字を押すたびに色が変わります。</translation>
    </message>
    <message>
        <source>Now pick the mark at the other end.</source>
        <translation>もう一方の端のメモを選んでください。</translation>
    </message>
    <message>
        <source>Pick two marks for a strong link, and again for a weak one.</source>
        <translation>メモを2つ選ぶと強リンク、もう一度選ぶと弱リンクになります。</translation>
    </message>
    <message>
        <source>Choose a digit, then click cells or press %1.</source>
        <translation>数字を選び、マスをクリックするか%1を押します。</translation>
    </message>
    <message>
        <source>%1 chosen</source>
        <translation>%1を選択</translation>
    </message>
    <message>
        <source>No digit chosen</source>
        <translation>数字は未選択</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) selected</source>
        <translation>
            <numerusform>%nマスを選択</numerusform>
        </translation>
    </message>
    <message>
        <source>Cells with two marks are lit</source>
        <translation>メモが2つのマスを強調します</translation>
    </message>
    <message>
        <source>Cells with two marks are not lit</source>
        <translation>メモが2つのマスを強調しません</translation>
    </message>
    <message>
        <source>Digit first</source>
        <translation>数字を先に選ぶ</translation>
    </message>
    <message>
        <source>Cell first</source>
        <translation>マスを先に選ぶ</translation>
    </message>
    <message>
        <source>Note the digits that a cell could still hold. Hints read these marks.</source>
        <translation>マスに入りうる数字をメモします。ヒントはこのメモを参照します。</translation>
    </message>
    <message>
        <source>Make small notes of your own in a cell&apos;s corners. Hints ignore them.</source>
        <translation>マスの隅に自分用のメモを書きます。ヒントには影響しません。</translation>
    </message>
    <message>
        <source>Select cells, then choose a colour on the keypad.</source>
        <translation>マスを選び、キーパッドで色を選びます。</translation>
    </message>
    <message>
        <source>Press a digit to light it everywhere, and again to put it out.</source>
        <translation>数字を押すと強調し、もう一度押すと解除します。</translation>
    </message>
</context>
<context>
    <name>sudoduel::TablePane</name>
    <message>
        <source>Pass</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation>%1（あなた）</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) to go</source>
        <translation>
            <numerusform>残り%nマス</numerusform>
        </translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>得点：%1</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>ゲーム終了</translation>
    </message>
    <message>
        <source>%1 throws</source>
        <translation>%1が手を出す番</translation>
    </message>
    <message>
        <source>Who starts?</source>
        <translation>先手はどっち？</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>あなたの番</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <translation>%1の番</translation>
    </message>
    <message>
        <source>Waiting for %1 to throw.</source>
        <translation>%1が手を出すのを待っています。</translation>
    </message>
    <message>
        <source>Both threw %1. Throw again.</source>
        <translation>2人とも%1であいこです。もう一度出してください。</translation>
    </message>
    <message>
        <source>Use a key, and let the other look away.</source>
        <translation>相手には目をそらしてもらい、キーで選んでください。</translation>
    </message>
    <message>
        <source>The winner of the throw moves first.</source>
        <translation>じゃんけんに勝ったほうが先手です。</translation>
    </message>
    <message>
        <source>%1 beats %2, so %3 starts.</source>
        <translation>%1は%2に勝つので、%3が先手です。</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%nマス</numerusform>
        </translation>
    </message>
    <message>
        <source>Points %1 · Time %2</source>
        <translation>得点 %1 · タイム %2</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>退出済み</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>同意</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>自動解答</translation>
    </message>
    <message>
        <source>You have offered to have the rest solved. A move takes that back.</source>
        <translation>自動解答を提案しました。手を進めると取り消されます。</translation>
    </message>
    <message>
        <source>%1 offers to have the rest solved, which ends the game. Agree, or wait for their move.</source>
        <translation>%1が残りの自動解答を提案しています。同意するとゲームは終了します。断るには相手の手を待ちます。</translation>
    </message>
</context>
<context>
    <name>sudoduel::TeamsPane</name>
    <message>
        <source>Gifts</source>
        <extracomment>Very short, on a teammate&apos;s small board: helpful abilities go to them.</extracomment>
        <translation>補助先</translation>
    </message>
    <message>
        <source>Target</source>
        <extracomment>Very short, on an opponent&apos;s small board: hostile abilities hit them.</extracomment>
        <translation>標的</translation>
    </message>
    <message>
        <source>Helping</source>
        <extracomment>Very short, on a teammate&apos;s small board: you are working on their grid.</extracomment>
        <translation>手伝い</translation>
    </message>
    <message>
        <source>%1 · Points %2 · Cells left %3</source>
        <extracomment>%1 is &quot;Teammates&quot;, &quot;Opponents&quot; or a team&apos;s name; %2 and %3 are numbers.</extracomment>
        <translation>%1 · 得点 %2 · 残り%3マス</translation>
    </message>
    <message>
        <source>Teammates</source>
        <translation>味方</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>相手</translation>
    </message>
</context>
<context>
    <name>sudoduel::TournamentBoard</name>
    <message>
        <source>Standings</source>
        <translation>順位表</translation>
    </message>
    <message>
        <source>Bracket</source>
        <translation>トーナメント表</translation>
    </message>
</context>
<context>
    <name>sudoduel::TournamentScreen</name>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>スタート</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>参加</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>CSV で保存</translation>
    </message>
    <message>
        <source>Add bots</source>
        <translation>ボットを追加</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Sit out</source>
        <translation>参加しない</translation>
    </message>
    <message>
        <source>Correct…</source>
        <translation>訂正…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>除外…</translation>
    </message>
    <message>
        <source>End…</source>
        <translation>終了…</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>新しい大会</translation>
    </message>
    <message>
        <source>Big screen</source>
        <translation>大画面</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>%1 / %2 ページ</translation>
    </message>
    <message>
        <source>instead of playing</source>
        <translation>プレイの代わりに</translation>
    </message>
    <message>
        <source>to make %1 in all</source>
        <translation>合計%1人に</translation>
    </message>
    <message>
        <source>Share the game</source>
        <translation>ゲームを配布</translation>
    </message>
    <message>
        <source>To get the game, type this into a browser: %1</source>
        <translation>入手するにはブラウザーに入力：%1</translation>
    </message>
    <message>
        <source>Lets people here download it from you, with no internet</source>
        <translation>インターネットなしで、このパソコンから入手できます</translation>
    </message>
</context>
<context>
    <name>sudoduel::TournamentSetupScreen</name>
    <message>
        <source>%1 min</source>
        <translation>%1分</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Start a tournament</source>
        <translation>大会を開く</translation>
    </message>
    <message>
        <source>Choose a kind, and everyone nearby is invited. Bots can fill up.</source>
        <translation>形式を選ぶと、近くの全員が招待されます。ボットで補えます。</translation>
    </message>
</context>
<context>
    <name>sudoduel::TriggerPrompt</name>
    <message>
        <source>Press the new key. Esc cancels.</source>
        <translation>新しいキーを押してください。Escでキャンセル。</translation>
    </message>
    <message>
        <source>Press the new key, alone or with %1. Esc cancels.</source>
        <translation>新しいキーを、単独または%1と同時に押してください。Escでキャンセル。</translation>
    </message>
    <message>
        <source>Press the new button on your controller. Start or Esc cancels.</source>
        <translation>コントローラーの新しいボタンを押してください。StartかEscでキャンセル。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Leave it empty</source>
        <translation>未設定にする</translation>
    </message>
    <message>
        <source>The left stick always moves.</source>
        <translation>左スティックは常に移動に使います。</translation>
    </message>
    <message>
        <source>This place is for a controller&apos;s button.</source>
        <translation>ここはコントローラーのボタン用です。</translation>
    </message>
    <message>
        <source>Tab moves the focus in practice, so only an action of a match can have it.</source>
        <translation>練習ではTabでフォーカスを移動するため、対戦の操作にしか割り当てられません。</translation>
    </message>
    <message>
        <source>That key cannot be used. Try another.</source>
        <translation>そのキーは使えません。別のキーを押してください。</translation>
    </message>
    <message>
        <source>That key only changes what other keys do. Try another.</source>
        <translation>そのキーは他のキーの働きを変えるだけです。別のキーを押してください。</translation>
    </message>
    <message>
        <source>Of a mouse&apos;s buttons, only the two on its side can be used, in place of a key.</source>
        <translation>マウスのボタンでキーの代わりに使えるのは、側面の2つだけです。</translation>
    </message>
</context>
<context>
    <name>sudoduel::TutorialEnd</name>
    <message>
        <source>You are ready!</source>
        <translation>準備完了！</translation>
    </message>
    <message>
        <source>On a full puzzle you would need about %1 a cell. The game keeps learning your pace, and fits each puzzle to it.</source>
        <translation>通常の問題なら1マス約%1のペースです。遊ぶたびにペースを学習し、問題をそれに合わせます。</translation>
    </message>
    <message>
        <source>Meet your rivals</source>
        <translation>ライバルに会う</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>Never guess: a wrong digit freezes you. From now on you bring three abilities, and Abilities in the menu explains them all.</source>
        <translation>勘は禁物です。間違えるとフリーズします。これからはアビリティを3つ持てます。説明はメニューの「アビリティ」にあります。</translation>
    </message>
</context>
<context>
    <name>sudoduel::TutorialFlow</name>
    <message>
        <source>Coach</source>
        <translation>コーチ</translation>
    </message>
    <message>
        <source>Skip the tutorial?</source>
        <translation>スキップしますか？</translation>
    </message>
    <message>
        <source>You can play it later, from How to play.</source>
        <translation>あとで「遊び方」からプレイできます。</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>スキップ</translation>
    </message>
</context>
<context>
    <name>sudoduel::TutorialOffer</name>
    <message>
        <source>New here? Start with this</source>
        <translation>はじめての方はこちら</translation>
    </message>
    <message>
        <source>Learn by playing a one-minute duel</source>
        <translation>1分の対戦で遊び方を覚えましょう</translation>
    </message>
</context>
<context>
    <name>sudoduel::TypeInScreen</name>
    <message>
        <source>Play it</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>空きマス</translation>
    </message>
    <message>
        <source>Type the clues row by row. %1 leaves a cell blank, and %2 starts the puzzle.</source>
        <translation>初期数字を1行ずつ入力してください。%1で空きマス、%2で開始します。</translation>
    </message>
    <message>
        <source>Type a puzzle in</source>
        <translation>問題を手入力</translation>
    </message>
    <message>
        <source>Check the clues</source>
        <translation>初期数字を確認してください</translation>
    </message>
    <message>
        <source>Clues so far: %1. With fewer than %2, there is more than one solution.</source>
        <translation>初期数字は現在%1個です。%2個未満では、解が1つに決まりません。</translation>
    </message>
    <message>
        <source>This puzzle has exactly one solution. Grade: %1.</source>
        <translation>この問題の解は1つだけです。難易度：%1。</translation>
    </message>
</context>
<context>
    <name>sudoduel::WatchScreen</name>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>The match has begun. You will see it in %1.</source>
        <translation>対戦が始まりました。%1後に表示されます。</translation>
    </message>
    <message>
        <source>You are watching, %1 behind the players.</source>
        <translation>%1遅れで観戦しています。</translation>
    </message>
    <message>
        <source>Stay to see a rematch.</source>
        <translation>このまま待つと再戦を観戦できます。</translation>
    </message>
</context>
</TS>
