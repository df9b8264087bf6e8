<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar_EG">
<context>
    <name>AccessibleCell</name>
    <message>
        <source>%1, row %2, column %3</source>
        <extracomment>Spoken. %1 is what a cell holds; it comes first, so that a player can move on without waiting.</extracomment>
        <translation>%1، الصف %2، العمود %3</translation>
    </message>
</context>
<context>
    <name>AdviceWording</name>
    <message>
        <source>Next time: %1</source>
        <extracomment>%1 is a player, and %2 advice for them.</extracomment>
        <translation>في المرة القادمة: %1</translation>
    </message>
    <message>
        <source>For %1: %2</source>
        <translation>إلى %1: %2</translation>
    </message>
    <message>
        <source>Nothing held you up for long. To gain speed, follow one digit through all nine boxes.</source>
        <translation>لم يعطّلك شيء طويلًا. لتزداد سرعة، تتبّع رقمًا واحدًا في المربعات التسعة.</translation>
    </message>
    <message numerus="yes">
        <source>Check the row, column and box before you place. %n slip(s) kept you frozen for %1.</source>
        <translation>
            <numerusform>تحقق من الصف والعمود والمربع قبل وضع الرقم. تجمّدت %1 بسبب %n خطأ.</numerusform>
            <numerusform>تحقق من الصف والعمود والمربع قبل وضع الرقم. تجمّدت %1 بسبب خطأ واحد.</numerusform>
            <numerusform>تحقق من الصف والعمود والمربع قبل وضع الرقم. تجمّدت %1 بسبب خطأين.</numerusform>
            <numerusform>تحقق من الصف والعمود والمربع قبل وضع الرقم. تجمّدت %1 بسبب %n أخطاء.</numerusform>
            <numerusform>تحقق من الصف والعمود والمربع قبل وضع الرقم. تجمّدت %1 بسبب %n خطأً.</numerusform>
            <numerusform>تحقق من الصف والعمود والمربع قبل وضع الرقم. تجمّدت %1 بسبب %n خطأ.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try %1 when its card lights up. It was ready for %2, and waiting for you.</source>
        <translation>جرّب %1 عندما تضيء بطاقتها. كانت جاهزة لمدة %2 في انتظارك.</translation>
    </message>
    <message>
        <source>Use %1 as soon as its card lights up. It lay ready for %2 in all.</source>
        <translation>استخدم %1 فور إضاءة بطاقتها. بقيت جاهزة %2 إجمالًا.</translation>
    </message>
    <message>
        <source>When you are stuck, ask where a digit fits in a box. At %1 you searched for %2, and the %3 could only go in row %4, column %5.</source>
        <extracomment>%1 is a time in the match and %2 a length of time.</extracomment>
        <translation>إذا توقفت، فاسأل أين يتسع المربع لرقم ما. عند %1 بحثت لمدة %2، ولم يكن للرقم %3 مكان إلا في الصف %4، العمود %5.</translation>
    </message>
</context>
<context>
    <name>ArgumentWording</name>
    <message>
        <source>Every way to go on from %2 in %1 ends in a contradiction, but there are too many to tell.</source>
        <translation>كل طريق من %2 في %1 ينتهي بتناقض، لكنها أكثر من أن تُسرد.</translation>
    </message>
    <message>
        <source>No named pattern helps here, so try a candidate and see it fail.</source>
        <translation>لا ينفع هنا نمط معروف، فجرّب احتمالًا وانظر كيف يفشل.</translation>
    </message>
    <message>
        <source>A diamond is supposed. The discs are then true, and the rings false.</source>
        <translation>المعيّن مفترض. وعندئذٍ تصح الأقراص وتخطئ الحلقات.</translation>
    </message>
    <message>
        <source>Suppose %1 were %2.</source>
        <translation>لنفترض أن الخانة %1 هي %2.</translation>
    </message>
    <message>
        <source>Now try the case that %1 is %2.</source>
        <translation>لنجرّب الآن أن تكون الخانة %1 هي %2.</translation>
    </message>
    <message>
        <source>That leaves only %1 there.</source>
        <translation>فلا يبقى فيها إلا %1.</translation>
    </message>
    <message>
        <source>The only place left for %2 in %3 is then %1.</source>
        <translation>عندئذٍ لا يبقى للرقم %2 في %3 إلا الخانة %1.</translation>
    </message>
    <message>
        <source>Then %1 is not %2, because it sees %3.</source>
        <translation>إذن %1 ليست %2، لأنها ترى %3.</translation>
    </message>
    <message>
        <source>But now %1 has no place for %2.</source>
        <translation>لكن لم يبقَ الآن في %1 مكان للرقم %2.</translation>
    </message>
    <message>
        <source>But now %1 and %2 are both %3, in %4.</source>
        <translation>لكن الخانتين %1 و%2 تحملان الآن الرقم %3 معًا في %4.</translation>
    </message>
    <message>
        <source>That shows that %1 cannot be %2.</source>
        <translation>وهذا يبيّن أن %1 لا يمكن أن تكون %2.</translation>
    </message>
</context>
<context>
    <name>BinaryExplanation</name>
    <message>
        <source>water</source>
        <translation>ماء</translation>
    </message>
    <message>
        <source>air</source>
        <translation>هواء</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>الصف %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>العمود %1</translation>
    </message>
    <message>
        <source>Try %1 here, and then %2. One of them goes wrong in %3.</source>
        <translation>جرّب وضع %1 هنا، ثم %2. أحدهما يؤدي إلى تناقض في %3.</translation>
    </message>
    <message>
        <source>So %1 is %2.</source>
        <translation>إذن محتوى الخانة %1 هو %2.</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>محتوى الخانة %1 هو %2</translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s) together</source>
        <translation>
            <numerusform>%n قاعدة معًا</numerusform>
            <numerusform>قاعدة واحدة</numerusform>
            <numerusform>قاعدتان معًا</numerusform>
            <numerusform>%n قواعد معًا</numerusform>
            <numerusform>%n قاعدة معًا</numerusform>
            <numerusform>%n قاعدة معًا</numerusform>
        </translation>
    </message>
    <message>
        <source>Half of each</source>
        <translation>النصف لكل رقم</translation>
    </message>
    <message>
        <source>Never three alike</source>
        <translation>لا ثلاثة متماثلة</translation>
    </message>
    <message>
        <source>No two lines alike</source>
        <translation>لا خطان متطابقان</translation>
    </message>
    <message>
        <source>The water that is missing</source>
        <translation>الماء الناقص</translation>
    </message>
    <message>
        <source>The total is reached</source>
        <translation>اكتمل المجموع</translation>
    </message>
    <message>
        <source>Water finds its level</source>
        <translation>الماء يستوي سطحه</translation>
    </message>
    <message>
        <source>Air stays on top</source>
        <translation>الهواء يبقى في الأعلى</translation>
    </message>
    <message>
        <source>the tank of %1</source>
        <translation>حوض الخانة %1</translation>
    </message>
    <message>
        <source>Half of %1 must be %2.</source>
        <translation>يجب أن يحمل نصف خانات %1 الرقم %2.</translation>
    </message>
    <message>
        <source>The three cells from %1 to %2 cannot all be %3.</source>
        <translation>لا يمكن أن تحمل الخانات الثلاث من %1 إلى %2 كلها الرقم %3.</translation>
    </message>
    <message>
        <source>There must be a difference between %1 and %2.</source>
        <translation>يجب أن يختلف %1 عن %2.</translation>
    </message>
    <message numerus="yes">
        <source>There must be %n cell(s) of water in %1.</source>
        <translation>
            <numerusform>يجب أن يخلو %1 من الماء.</numerusform>
            <numerusform>يجب أن يحوي %1 خانة ماء واحدة.</numerusform>
            <numerusform>يجب أن يحوي %1 خانتي ماء.</numerusform>
            <numerusform>يجب أن يحوي %1 ما مجموعه %n خانات ماء.</numerusform>
            <numerusform>يجب أن يحوي %1 ما مجموعه %n خانة ماء.</numerusform>
            <numerusform>يجب أن يحوي %1 ما مجموعه %n خانة ماء.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There can be only %n cell(s) of water in %1.</source>
        <translation>
            <numerusform>لا يتسع %1 لأي خانة ماء.</numerusform>
            <numerusform>لا يتسع %1 إلا لخانة ماء واحدة.</numerusform>
            <numerusform>لا يتسع %1 إلا لخانتي ماء.</numerusform>
            <numerusform>لا يتسع %1 لأكثر من %n خانات ماء.</numerusform>
            <numerusform>لا يتسع %1 لأكثر من %n خانة ماء.</numerusform>
            <numerusform>لا يتسع %1 لأكثر من %n خانة ماء.</numerusform>
        </translation>
    </message>
    <message>
        <source>Water at %1 fills its tank up to that level.</source>
        <translation>الماء في الخانة %1 يملأ حوضها حتى ذلك المستوى.</translation>
    </message>
    <message>
        <source>Air at %1 leaves its tank dry from that level up.</source>
        <translation>الهواء في الخانة %1 يترك حوضها جافًا من ذلك المستوى فما فوق.</translation>
    </message>
    <message>
        <source>Suppose %1 were %2.</source>
        <translation>لنفترض أن محتوى الخانة %1 هو %2.</translation>
    </message>
    <message>
        <source>Now try the case that %1 is %2.</source>
        <translation>لنجرّب الآن أن يكون محتوى الخانة %1 هو %2.</translation>
    </message>
    <message>
        <source>That can no longer hold.</source>
        <translation>لكن ذلك لم يعد ممكنًا.</translation>
    </message>
    <message>
        <source>That puts %2 in %1.</source>
        <translation>وهذا يفرض وضع %2 في %1.</translation>
    </message>
    <message>
        <source>No short argument was found here. Only trying a great many cases shows what this cell holds.</source>
        <translation>لم يُعثر هنا على تعليل قصير. لا يتبيّن ما في هذه الخانة إلا بتجربة حالات كثيرة جدًا.</translation>
    </message>
</context>
<context>
    <name>BinaryRules</name>
    <message>
        <source>Half of every row and column is 0, and half is 1.</source>
        <translation>نصف خانات كل صف وعمود 0، ونصفها الآخر 1.</translation>
    </message>
    <message>
        <source>Three in a row are never alike.</source>
        <translation>لا تتماثل ثلاث خانات متتالية أبدًا.</translation>
    </message>
    <message>
        <source>No two rows are the same, and no two columns.</source>
        <translation>لا يتطابق صفان، ولا عمودان.</translation>
    </message>
    <message>
        <source>In this puzzle, lines may repeat.</source>
        <translation>في هذا اللغز، يجوز أن تتكرر الصفوف والأعمدة.</translation>
    </message>
    <message>
        <source>Each number counts the water in its row or column.</source>
        <translation>كل عدد يبيّن خانات الماء في صفه أو عموده.</translation>
    </message>
    <message>
        <source>Water fills a tank from the bottom, and is level across all of it.</source>
        <translation>يملأ الماء الحوض من قاعه، ويستوي سطحه في الحوض كله.</translation>
    </message>
    <message>
        <source>Marking air is up to you.</source>
        <translation>وضع علامات الهواء اختياري.</translation>
    </message>
    <message>
        <source>Click, or %1</source>
        <translation>انقر، أو %1</translation>
    </message>
    <message>
        <source>Next value</source>
        <translation>القيمة التالية</translation>
    </message>
    <message>
        <source>Put %1</source>
        <translation>وضع %1</translation>
    </message>
    <message>
        <source>Right-click, or %1</source>
        <translation>نقرة يمنى، أو %1</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>طلاء</translation>
    </message>
    <message>
        <source>Drag, or %1 + move</source>
        <translation>اسحب، أو %1 + تحرّك</translation>
    </message>
</context>
<context>
    <name>BinarySpeech</name>
    <message>
        <source>empty</source>
        <translation>فارغة</translation>
    </message>
    <message>
        <source>clue %1</source>
        <translation>معطى %1</translation>
    </message>
    <message>
        <source>tank %1</source>
        <translation>الحوض %1</translation>
    </message>
    <message>
        <source>marked wrong</source>
        <translation>عليها إشارة خطأ</translation>
    </message>
    <message>
        <source>, </source>
        <translation>، </translation>
    </message>
    <message>
        <source>%1, total %2</source>
        <extracomment>Spoken. %1 is &quot;row 3&quot; or &quot;column 3&quot;, and %2 its number of water cells.</extracomment>
        <translation>%1، المجموع %2</translation>
    </message>
    <message>
        <source>%1, total %2, met</source>
        <translation>%1، المجموع %2، مكتمل</translation>
    </message>
    <message>
        <source>%1, total %2, too much water</source>
        <translation>%1، المجموع %2، الماء زائد</translation>
    </message>
    <message>
        <source>the hint is about this cell</source>
        <translation>التلميح عن هذه الخانة</translation>
    </message>
    <message>
        <source>part of the hint</source>
        <translation>جزء من التلميح</translation>
    </message>
    <message>
        <source>easiest to fill in</source>
        <translation>الأسهل ملئًا</translation>
    </message>
    <message>
        <source>next easiest to fill in</source>
        <translation>التالية في سهولة الملء</translation>
    </message>
</context>
<context>
    <name>CellSpeech</name>
    <message>
        <source>hidden clue</source>
        <translation>معطى محجوب</translation>
    </message>
    <message>
        <source>hidden entry</source>
        <translation>إدخال محجوب</translation>
    </message>
    <message>
        <source>hidden, empty</source>
        <translation>محجوبة، فارغة</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>فارغة</translation>
    </message>
    <message numerus="yes">
        <source>empty, jotting(s) %1</source>
        <extracomment>Spoken. %1 lists %n digits.</extracomment>
        <translation>
            <numerusform>فارغة، الملاحظات %1</numerusform>
            <numerusform>فارغة، الملاحظة %1</numerusform>
            <numerusform>فارغة، الملاحظتان %1</numerusform>
            <numerusform>فارغة، الملاحظات %1</numerusform>
            <numerusform>فارغة، الملاحظات %1</numerusform>
            <numerusform>فارغة، الملاحظات %1</numerusform>
        </translation>
    </message>
    <message>
        <source>clue %1</source>
        <translation>معطى %1</translation>
    </message>
    <message>
        <source>entry %1</source>
        <translation>إدخال %1</translation>
    </message>
</context>
<context>
    <name>CheckMessage</name>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n خانة</numerusform>
            <numerusform>خانة واحدة</numerusform>
            <numerusform>خانتان</numerusform>
            <numerusform>%n خانات</numerusform>
            <numerusform>%n خانة</numerusform>
            <numerusform>%n خانة</numerusform>
        </translation>
    </message>
    <message>
        <source>The centre marks leave out the answer in %1.</source>
        <translation>علامات الوسط في %1 لا تتضمن الإجابة.</translation>
    </message>
    <message>
        <source>Some marks are wrong</source>
        <translation>بعض العلامات خاطئة</translation>
    </message>
    <message>
        <source>Rewind goes back to just before that. Repair puts every candidate back there.</source>
        <translation>الإرجاع يعود إلى ما قبل ذلك مباشرة. والإصلاح يعيد كل الاحتمالات هناك.</translation>
    </message>
    <message numerus="yes">
        <source>%n wrong entries</source>
        <translation>
            <numerusform>لا إدخالات خاطئة</numerusform>
            <numerusform>إدخال خاطئ واحد</numerusform>
            <numerusform>إدخالان خاطئان</numerusform>
            <numerusform>%n إدخالات خاطئة</numerusform>
            <numerusform>%n إدخالًا خاطئًا</numerusform>
            <numerusform>%n إدخال خاطئ</numerusform>
        </translation>
    </message>
    <message>
        <source>Rewind goes back to just before the first of them. Repair removes them, with whatever rested on them, and keeps the rest.</source>
        <translation>«إرجاع» يعود إلى ما قبل أول خطأ مباشرة. و«إصلاح» يزيل الأخطاء وما بُني عليها، ويبقي الباقي.</translation>
    </message>
    <message>
        <source>Nothing changed</source>
        <translation>لم يتغير شيء</translation>
    </message>
    <message>
        <source>Every empty cell has its marks. Those that you ruled out yourself stay out.</source>
        <translation>لكل خانة فارغة علاماتها. وما استبعدته بنفسك يبقى مستبعدًا.</translation>
    </message>
    <message>
        <source>You are at the bookmark.</source>
        <translation>أنت عند الإشارة المرجعية.</translation>
    </message>
    <message>
        <source>Everything that you have entered is right.</source>
        <translation>كل ما أدخلته صحيح.</translation>
    </message>
    <message>
        <source>Marks filled in</source>
        <translation>مُلئت العلامات</translation>
    </message>
    <message>
        <source>Rewound</source>
        <translation>تم الإرجاع</translation>
    </message>
    <message>
        <source>Repaired</source>
        <translation>تم الإصلاح</translation>
    </message>
    <message>
        <source>Back at the bookmark</source>
        <translation>عدت إلى الإشارة المرجعية</translation>
    </message>
    <message>
        <source>Entries removed: %1.</source>
        <translation>إدخالات أُزيلت: %1.</translation>
    </message>
    <message>
        <source>Entries put back: %1.</source>
        <translation>إدخالات أُعيدت: %1.</translation>
    </message>
    <message>
        <source>Marks changed: %1.</source>
        <translation>علامات تغيّرت: %1.</translation>
    </message>
</context>
<context>
    <name>CheckingWording</name>
    <message>
        <source>On request</source>
        <translation>عند الطلب</translation>
    </message>
    <message>
        <source>Clashes</source>
        <translation>التعارضات</translation>
    </message>
    <message>
        <source>Wrong entries, after a moment</source>
        <translation>الأخطاء، بعد لحظة</translation>
    </message>
    <message>
        <source>Wrong entries, at once</source>
        <translation>الأخطاء، فورًا</translation>
    </message>
</context>
<context>
    <name>CoachWording</name>
    <message>
        <source>The rules</source>
        <translation>القواعد</translation>
    </message>
    <message>
        <source>Last cell</source>
        <translation>الخانة الأخيرة</translation>
    </message>
    <message>
        <source>Hidden single in a box</source>
        <translation>مفرد مخفي في مربع</translation>
    </message>
    <message>
        <source>Hidden single in a line</source>
        <translation>مفرد مخفي في صف أو عمود</translation>
    </message>
    <message>
        <source>Naked single</source>
        <translation>مفرد مكشوف</translation>
    </message>
    <message>
        <source>Pencil marks</source>
        <translation>الملاحظات</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>الروابط</translation>
    </message>
    <message>
        <source>%1 ×%2</source>
        <extracomment>%1 is a technique, and %2 how many moves needed it.</extracomment>
        <translation>%1 ×%2</translation>
    </message>
    <message>
        <source>The moves needed: %1.</source>
        <extracomment>Between the items of a list.</extracomment>
        <translation>احتاجت النقلات إلى: %1.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>، </translation>
    </message>
    <message>
        <source>Most time lost: %1, about %2.</source>
        <extracomment>%1 is a technique, and %2 a time such as 1:20.</extracomment>
        <translation>أكثر وقت ضائع: %1، نحو %2.</translation>
    </message>
    <message>
        <source>Drill: %1</source>
        <extracomment>A button. %1 is a technique.</extracomment>
        <translation>تمرين: %1</translation>
    </message>
    <message>
        <source>This has cost you hints or time lately</source>
        <translation>كلّفك هذا تلميحات أو وقتًا مؤخرًا</translation>
    </message>
    <message>
        <source>This was shaky last time</source>
        <translation>لم يكن متقنًا في المرة الماضية</translation>
    </message>
    <message>
        <source>A few positions to keep it fresh</source>
        <translation>بضعة أوضاع للمراجعة</translation>
    </message>
    <message>
        <source>and easier steps</source>
        <translation>وخطوات أسهل</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Two players race on one Sudoku.</source>
        <translation>لاعبان يتسابقان على لغز سودوكو واحد.</translation>
    </message>
    <message>
        <source>Puzzles to practise on, or a replay; - for standard input.</source>
        <translation>ألغاز للتدريب، أو تسجيل مباراة؛ استخدم - للإدخال القياسي.</translation>
    </message>
    <message>
        <source>Print the puzzles of FILE to a PDF, with no window; - for standard output.</source>
        <translation>اطبع ألغاز FILE إلى ملف PDF دون نافذة؛ استخدم - للإخراج القياسي.</translation>
    </message>
    <message>
        <source>FILE cannot be used with --host, --join or --lobby. To host on a puzzle, give --puzzle.</source>
        <translation>لا يمكن استخدام FILE مع --host أو --join أو --lobby. للاستضافة على لغز معيّن، استخدم --puzzle.</translation>
    </message>
    <message>
        <source>--pdf needs a file to write, and a FILE of puzzles.</source>
        <translation>يحتاج الخيار --pdf إلى ملف يكتب فيه، وإلى ملف ألغاز FILE.</translation>
    </message>
</context>
<context>
    <name>DataFolder</name>
    <message>
        <source>%1 could not be saved: %2.</source>
        <translation>تعذّر حفظ %1: %2.</translation>
    </message>
    <message>
        <source>Another SudoDuel is running. This one keeps replays and practice games, but no settings, rating or best scores, and cannot rejoin a match after a crash.</source>
        <translation>هناك نسخة أخرى من SudoDuel تعمل. تحفظ هذه النسخة الإعادات وألعاب التدريب، لكنها لا تحفظ الإعدادات ولا التصنيف ولا أفضل النتائج، ولا يمكنها العودة إلى مباراة بعد تعطل.</translation>
    </message>
    <message>
        <source>%1 cannot be written, so what you play and change may not be kept. Is it read-only, or the disk full?</source>
        <translation>تتعذر الكتابة في %1، لذا قد لا يُحفظ ما تلعبه وما تغيّره. هل هو للقراءة فقط، أم امتلأ القرص؟</translation>
    </message>
    <message>
        <source>Windows keeps that name for a device, so choose another</source>
        <translation>يحجز Windows هذا الاسم لجهاز، فاختر اسمًا آخر</translation>
    </message>
    <message>
        <source>another program has it open, so close it there</source>
        <translation>الملف مفتوح في برنامج آخر، فأغلقه هناك</translation>
    </message>
</context>
<context>
    <name>DatabaseFile</name>
    <message>
        <source>it is cut short</source>
        <translation>إنها مبتورة</translation>
    </message>
    <message>
        <source>There is no database to back up.</source>
        <translation>لا توجد قاعدة بيانات لنسخها احتياطيًا.</translation>
    </message>
    <message>
        <source>This is not a SudoDuel lobby&apos;s database, and was left as it is.</source>
        <translation>هذه ليست قاعدة بيانات ردهة SudoDuel، وتُركت كما هي.</translation>
    </message>
    <message>
        <source>the lobby&apos;s key is missing</source>
        <translation>مفتاح الردهة مفقود</translation>
    </message>
    <message>
        <source>The database has version %1, from a newer SudoDuel, and was left as it is. Update this program.</source>
        <translation>قاعدة البيانات بالإصدار %1، من نسخة أحدث من SudoDuel، وتُركت كما هي. حدّث هذا البرنامج.</translation>
    </message>
    <message>
        <source>The database could not be brought to version %1 (%2). Nothing in it was lost.</source>
        <translation>تعذّرت ترقية قاعدة البيانات إلى الإصدار %1 (%2). لم يضع منها شيء.</translation>
    </message>
    <message>
        <source>This backup could not be made (%1), so the database was not updated.</source>
        <translation>تعذّر إنشاء هذه النسخة الاحتياطية (%1)، لذا لم تُحدَّث قاعدة البيانات.</translation>
    </message>
    <message>
        <source>Another program has locked the database. Close it, and try again.</source>
        <translation>أقفل برنامج آخر قاعدة البيانات. أغلقه ثم حاول مجددًا.</translation>
    </message>
    <message>
        <source>The database is damaged (%1), and was left as it is. Restore a backup, or move it away to start afresh.</source>
        <translation>قاعدة البيانات تالفة (%1)، وتُركت كما هي. استعد نسخة احتياطية، أو انقلها لتبدأ من جديد.</translation>
    </message>
    <message>
        <source>The database cannot be written (%1). Check that it and its folder are not read-only, and that the disk is not full.</source>
        <translation>تتعذر الكتابة في قاعدة البيانات (%1). تأكد من أنها ومجلدها ليسا للقراءة فقط، ومن أن القرص غير ممتلئ.</translation>
    </message>
    <message>
        <source>No lobby has run with this data folder.</source>
        <translation>لم تعمل أي ردهة بمجلد البيانات هذا.</translation>
    </message>
</context>
<context>
    <name>DownloadPage</name>
    <message>
        <source>en</source>
        <extracomment>The code of the language that this is translated into.</extracomment>
        <translation>ar</translation>
    </message>
    <message>
        <source>Get SudoDuel</source>
        <translation>احصل على SudoDuel</translation>
    </message>
    <message>
        <source>There is nothing here at the moment. Ask whoever gave you this address.</source>
        <translation>لا يوجد شيء هنا حاليًا. اسأل من أعطاك هذا العنوان.</translation>
    </message>
    <message>
        <source>The first file is the one for your computer.</source>
        <translation>الملف الأول هو المناسب لحاسوبك.</translation>
    </message>
    <message>
        <source>If your system is not listed, ask whoever gave you this address. The game does not run on phones.</source>
        <translation>إن لم تجد نظامك فاسأل من أعطاك هذا العنوان. اللعبة لا تعمل على الهواتف.</translation>
    </message>
    <message>
        <source>If your browser asks, keep the file. Then start SudoDuel and press Play, to see everyone here.</source>
        <translation>إن سألك المتصفح فاحتفظ بالملف. ثم شغّل SudoDuel واضغط «العب» لترى كل من هنا.</translation>
    </message>
    <message>
        <source>If Windows says that it protected your PC, press “More info” and “Run anyway”. When its firewall asks, allow access.</source>
        <translation>إن قال Windows إنه حمى جهازك فاضغط «مزيد من المعلومات» ثم «التشغيل على أي حال». وحين يسأل جدار الحماية، اسمح بالوصول.</translation>
    </message>
    <message>
        <source>Windows</source>
        <translation>Windows</translation>
    </message>
    <message>
        <source>Open it to install the game. It needs no administrator.</source>
        <translation>افتحه لتثبيت اللعبة. لا يحتاج إلى صلاحيات المسؤول.</translation>
    </message>
    <message>
        <source>Windows, without installing</source>
        <translation>Windows، دون تثبيت</translation>
    </message>
    <message>
        <source>Right-click it and choose “Extract All”, then open sudoduel.exe in the new folder.</source>
        <translation>انقر عليه بالزر الأيمن واختر «استخراج الكل»، ثم افتح sudoduel.exe في المجلد الجديد.</translation>
    </message>
    <message>
        <source>Linux</source>
        <translation>Linux</translation>
    </message>
    <message>
        <source>Unpack it, and run bin/sudoduel in the new folder.</source>
        <translation>فك ضغطه، وشغّل bin/sudoduel في المجلد الجديد.</translation>
    </message>
    <message>
        <source>Linux, as one file</source>
        <translation>Linux، في ملف واحد</translation>
    </message>
    <message>
        <source>In its properties, allow it to run as a program. Then open it.</source>
        <translation>اسمح في خصائصه بتشغيله كبرنامج، ثم افتحه.</translation>
    </message>
    <message>
        <source>Debian 12</source>
        <translation>Debian 12</translation>
    </message>
    <message>
        <source>Installing it may need the internet. In its folder, run: %1</source>
        <translation>قد يحتاج تثبيته إلى الإنترنت. نفّذ في مجلده: %1</translation>
    </message>
    <message>
        <source>A lobby for Debian 12</source>
        <translation>ردهة لنظام Debian 12</translation>
    </message>
    <message>
        <source>For a server. You do not need it to play.</source>
        <translation>للخوادم. لا تحتاج إليه لتلعب.</translation>
    </message>
    <message>
        <source>Source code</source>
        <translation>الشيفرة المصدرية</translation>
    </message>
    <message>
        <source>Of the libraries in these packages. You do not need it to play.</source>
        <translation>للمكتبات التي في هذه الحزم. لا تحتاج إليها لتلعب.</translation>
    </message>
</context>
<context>
    <name>ExerciseWording</name>
    <message>
        <source>Not that one</source>
        <translation>ليس هذا</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>حاول مجددًا</translation>
    </message>
    <message>
        <source>That is the move</source>
        <translation>هذه هي النقلة</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>صحيح!</translation>
    </message>
    <message>
        <source>The outlined cell is called %1, after its row and column. Its units, which are shaded, are %2.</source>
        <translation>تسمى الخانة المؤطَّرة %1 نسبةً إلى صفها وعمودها. ووحداتها المظللة هي %2.</translation>
    </message>
    <message>
        <source>They hold %1 already, so the cell can only be %2.</source>
        <translation>فيها %1 من قبل، فلا تكون الخانة إلا %2.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>دورك</translation>
    </message>
    <message>
        <source>Select the cell, then press the digit.</source>
        <translation>حدّد الخانة ثم اضغط الرقم.</translation>
    </message>
    <message>
        <source>To strike a candidate, select its cell, then press its digit.</source>
        <translation>لشطب احتمال، حدّد خانته ثم اضغط رقمه.</translation>
    </message>
    <message>
        <source>A nudge</source>
        <translation>إشارة</translation>
    </message>
    <message>
        <source>Now make the move</source>
        <translation>نفّذ النقلة الآن</translation>
    </message>
    <message>
        <source>Look at the shaded cells: %1.</source>
        <extracomment>%1 is a list such as &quot;row 4 and box 5&quot;.</extracomment>
        <translation>انظر إلى الخانات المظللة: %1.</translation>
    </message>
    <message>
        <source>Look only at the candidates for %1.</source>
        <extracomment>%1 is a digit, or a list of them.</extracomment>
        <translation>انظر إلى احتمالات %1 فقط.</translation>
    </message>
    <message>
        <source>%1 had only two candidates, which is a strong link. It is not %2, so it is %3.</source>
        <translation>لم يكن في %1 إلا احتمالان، وهذا رابط قوي. ليست %2، فهي %3.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 had only two places, which is a strong link. It is not in %3, so it is in %4.</source>
        <translation>في %1 لم يكن للرقم %2 إلا مكانان، وهذا رابط قوي. ليس في %3، فهو في %4.</translation>
    </message>
    <message>
        <source>%1 is filled already. Select an empty cell first.</source>
        <translation>%1 مملوءة من قبل. حدّد خانة فارغة أولًا.</translation>
    </message>
    <message>
        <source>%1 has no candidate %2 to strike.</source>
        <translation>ليس في %1 احتمال %2 ليُشطب.</translation>
    </message>
    <message>
        <source>Select the outlined cell first.</source>
        <translation>حدّد الخانة المؤطَّرة أولًا.</translation>
    </message>
    <message>
        <source>%1 is indeed %2, but for another reason than this lesson&apos;s. That costs nothing.</source>
        <translation>%1 هي %2 فعلًا، لكن لسبب غير موضوع هذا الدرس. لا يُحسب هذا خطأ.</translation>
    </message>
    <message>
        <source>%1 cannot be %2: %3 has that digit already, in %4.</source>
        <translation>لا يمكن أن تكون %1 هي %2: في %3 هذا الرقم من قبل، في %4.</translation>
    </message>
    <message>
        <source>A %2 in %1 breaks no rule yet, but nothing forces it, and it is not that cell&apos;s answer.</source>
        <translation>الرقم %2 في %1 لا يخالف قاعدة بعد، لكن لا شيء يفرضه، وليس إجابة تلك الخانة.</translation>
    </message>
    <message>
        <source>%1 will turn out to be %2, but nothing on the board forces that yet.</source>
        <translation>سيتبيّن أن %1 هي %2، لكن لا شيء على اللوحة يفرض ذلك بعد.</translation>
    </message>
    <message>
        <source>%1 is %2 in the solution, so that candidate must stay.</source>
        <translation>%1 هي %2 في الحل، فيجب أن يبقى هذا الاحتمال.</translation>
    </message>
    <message>
        <source>%1 is indeed not %2, but this technique does not show it.</source>
        <translation>%1 ليست %2 فعلًا، لكن هذا الأسلوب لا يبيّن ذلك.</translation>
    </message>
    <message>
        <source>You are close: that candidate is part of the pattern. What does the pattern rule out?</source>
        <translation>اقتربت: هذا الاحتمال جزء من النمط. فما الذي يستبعده النمط؟</translation>
    </message>
    <message>
        <source>Here it rules %1 out of no cell at all, so try another digit.</source>
        <translation>هنا لا يستبعد %1 من أي خانة، فجرّب رقمًا آخر.</translation>
    </message>
    <message>
        <source>The digit is right, but the cell is not.</source>
        <translation>الرقم صحيح، لكن الخانة ليست كذلك.</translation>
    </message>
    <message>
        <source>This one does not count: it took a wrong try, or more help than a nudge.</source>
        <translation>هذه لا تُحتسب: فقد احتاجت إلى محاولة خاطئة أو إلى أكثر من إشارة.</translation>
    </message>
    <message>
        <source>Boxes count from the top left, in reading order. The next lessons show how to be sure of a digit.</source>
        <translation>تُعدّ المربعات من أعلى اليسار، صفًا بعد صف. تبيّن الدروس التالية كيف تتأكد من الرقم.</translation>
    </message>
    <message>
        <source>The new %1 in %2 sees the rest of %4. So its mark is struck from %3.</source>
        <translation>الرقم الجديد %1 في %2 يرى بقية %4. لذا تُشطب علامته من %3.</translation>
    </message>
    <message>
        <source>To light a digit everywhere, press it on any filled cell.</source>
        <translation>لإضاءة رقم في كل مكان، اضغطه على أي خانة ممتلئة.</translation>
    </message>
</context>
<context>
    <name>Explanation</name>
    <message>
        <source>Last empty cell</source>
        <translation>آخر خانة فارغة</translation>
    </message>
    <message>
        <source>Hidden single</source>
        <translation>مفرد مخفي</translation>
    </message>
    <message>
        <source>Naked single</source>
        <translation>مفرد مكشوف</translation>
    </message>
    <message>
        <source>Pointing triple</source>
        <translation>ثلاثي موجِّه</translation>
    </message>
    <message>
        <source>These cells can be filled</source>
        <translation>يمكن ملء هذه الخانات</translation>
    </message>
    <message>
        <source>These cells can be narrowed down</source>
        <translation>يمكن تقليل احتمالات هذه الخانات</translation>
    </message>
    <message>
        <source>Nothing can be filled in yet, but each shaded cell has a candidate that can be ruled out. Those with two rings are the easiest.</source>
        <translation>لا يمكن ملء شيء بعد، لكن في كل خانة مظللة احتمالًا يمكن استبعاده. ذات الحلقتين هي الأسهل.</translation>
    </message>
    <message>
        <source>Look at %1: row %2, column %3</source>
        <translation>انظر إلى %1: الصف %2، العمود %3</translation>
    </message>
    <message>
        <source>Go through the digits from 1 to 9. Which do its row, column and box still allow?</source>
        <translation>راجع الأرقام من 1 إلى 9. أيّها ما زال مسموحًا به في صفها وعمودها ومربعها؟</translation>
    </message>
    <message>
        <source>Go through the digits that %1 is missing. One of them fits nowhere else in it.</source>
        <translation>راجع الأرقام الناقصة في %1. أحدها لا مكان آخر له فيه.</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>الخانة %1 هي %2</translation>
    </message>
    <message>
        <source>Every other digit has been ruled out of %1, so it must be %2.</source>
        <translation>استُبعدت كل الأرقام الأخرى من الخانة %1، فلا بد أنها %2.</translation>
    </message>
    <message>
        <source>%1 is the last empty cell of %3, and the digit that is missing there is %2.</source>
        <translation>الخانة %1 هي آخر خانة فارغة في %3، والرقم الناقص فيه هو %2.</translation>
    </message>
    <message>
        <source>It is the last empty cell of %1. Which digit is missing there?</source>
        <translation>هذه آخر خانة فارغة في %1. ما الرقم الناقص هناك؟</translation>
    </message>
    <message>
        <source>Follow %1 through the outlined cells. What does that rule out here?</source>
        <translation>تتبّع %1 عبر الخانات المحاطة بإطار. ماذا يستبعد ذلك هنا؟</translation>
    </message>
    <message>
        <source>Try each of its candidates, and follow it through the outlined cells. One ends in a contradiction.</source>
        <translation>جرّب كل احتمال من احتمالاتها وتتبّعه عبر الخانات المحاطة بإطار. أحدها ينتهي بتناقض.</translation>
    </message>
    <message>
        <source>Ruled out: %1.</source>
        <translation>استُبعد: %1.</translation>
    </message>
    <message>
        <source>The marks there now show what is left.</source>
        <translation>تبيّن العلامات هناك الآن ما بقي.</translation>
    </message>
    <message>
        <source>Forcing chain</source>
        <translation>سلسلة إجبارية</translation>
    </message>
    <message>
        <source>The digit %2 must go somewhere in %3. It has been ruled out of every other cell there, so it goes in %1.</source>
        <translation>لا بد للرقم %2 من مكان في %3. وقد استُبعد من كل خانة أخرى هناك، فمكانه %1.</translation>
    </message>
    <message>
        <source>Those with the strongest shade and two dots are the easiest to see. Any with one dot come next.</source>
        <translation>الخانات ذات التظليل الأقوى والنقطتين هي الأسهل اكتشافًا. تليها ذات النقطة الواحدة إن وُجدت.</translation>
    </message>
    <message>
        <source>This counts on your marks, which rightly leave out %1.</source>
        <translation>يعتمد هذا على علاماتك، وقد أصابت في استبعاد %1.</translation>
    </message>
</context>
<context>
    <name>FaultText</name>
    <message>
        <source>The other side stopped hearing from you. Check your network, then connect again.</source>
        <translation>لم يعد يصل منك شيء إلى الطرف الآخر. افحص شبكتك، ثم أعد الاتصال.</translation>
    </message>
    <message>
        <source>The other side could not understand this game. Update both, then connect again.</source>
        <translation>لم يفهم الطرف الآخر هذه اللعبة. حدّث النسختين، ثم أعد الاتصال.</translation>
    </message>
    <message>
        <source>The other side closed the link because this game sent too much. Connect again.</source>
        <translation>أغلق الطرف الآخر الاتصال لأن هذه اللعبة أرسلت بيانات أكثر من اللازم. أعد الاتصال.</translation>
    </message>
    <message>
        <source>The other side has left.</source>
        <translation>غادر الطرف الآخر.</translation>
    </message>
    <message>
        <source>The connection was lost. Check the network, then connect again.</source>
        <translation>انقطع الاتصال. افحص الشبكة، ثم أعد الاتصال.</translation>
    </message>
    <message>
        <source>The other side has stopped answering. Check the network, then connect again.</source>
        <translation>توقف الطرف الآخر عن الرد. افحص الشبكة، ثم أعد الاتصال.</translation>
    </message>
    <message>
        <source>Nothing is listening at that address. Check the address and port on the host&apos;s screen.</source>
        <translation>لا شيء يستقبل الاتصالات على هذا العنوان. تحقق من العنوان والمنفذ على شاشة المضيف.</translation>
    </message>
    <message>
        <source>No answer came in time. Check the address, and that the host&apos;s firewall lets SudoDuel in.</source>
        <translation>لم يصل رد في الوقت المحدد. تحقق من العنوان، ومن أن جدار حماية المضيف يسمح للعبة SudoDuel.</translation>
    </message>
    <message>
        <source>No computer has that name. Check the spelling, or use the address on the host&apos;s screen.</source>
        <translation>لا يوجد حاسوب بهذا الاسم. تحقق من كتابته، أو استخدم العنوان الظاهر على شاشة المضيف.</translation>
    </message>
    <message>
        <source>That address cannot be reached from here. Check that you are on the same network.</source>
        <translation>لا يمكن الوصول إلى هذا العنوان من هنا. تأكد أنكما على الشبكة نفسها.</translation>
    </message>
    <message>
        <source>What answers at that address is not SudoDuel. Check the port.</source>
        <translation>ما يرد على هذا العنوان ليس SudoDuel. تحقق من المنفذ.</translation>
    </message>
    <message>
        <source>That is a lobby where a game was expected, or the reverse. Check the port.</source>
        <translation>هذه ردهة والمتوقع لعبة، أو العكس. تحقق من المنفذ.</translation>
    </message>
    <message>
        <source>The other side runs an older SudoDuel. Ask them to update.</source>
        <translation>لدى الطرف الآخر إصدار أقدم من SudoDuel. اطلب منه التحديث.</translation>
    </message>
    <message>
        <source>The other side runs a newer SudoDuel. Update yours.</source>
        <translation>لدى الطرف الآخر إصدار أحدث من SudoDuel. حدّث نسختك.</translation>
    </message>
    <message>
        <source>A password is needed. Ask the host for it.</source>
        <translation>تلزم كلمة مرور. اطلبها من المضيف.</translation>
    </message>
    <message>
        <source>The password is wrong. Ask the host for it, and try again.</source>
        <translation>كلمة المرور خاطئة. اطلبها من المضيف، وحاول مجددًا.</translation>
    </message>
    <message>
        <source>The other side uses no password. Check the address, or connect without one.</source>
        <translation>لا يستخدم الطرف الآخر كلمة مرور. تحقق من العنوان، أو اتصل دونها.</translation>
    </message>
    <message>
        <source>The lobby and this game could not prove who they are to each other. Someone may be in between; try another network.</source>
        <translation>تعذّر على الردهة وهذه اللعبة أن تثبت كل منهما هويتها للأخرى. ربما يعترض أحد الاتصال؛ جرّب شبكة أخرى.</translation>
    </message>
    <message>
        <source>No room in this lobby has that code. Check the four letters with the host.</source>
        <translation>لا توجد غرفة بهذا الرمز في هذه الردهة. راجع الأحرف الأربعة مع المضيف.</translation>
    </message>
    <message>
        <source>This is not the lobby that was at that address before. If it was set up afresh, forget the old one and connect again.</source>
        <translation>ليست هذه الردهة التي كانت على هذا العنوان من قبل. إن كانت قد أُنشئت من جديد، فانسَ القديمة وأعد الاتصال.</translation>
    </message>
    <message>
        <source>You have signed in to this lobby from another game. Close that one, and connect again.</source>
        <translation>لقد دخلت هذه الردهة من نسخة أخرى من اللعبة. أغلقها، ثم أعد الاتصال.</translation>
    </message>
    <message>
        <source>The other side has too many connections. Try again in a moment.</source>
        <translation>لدى الطرف الآخر اتصالات كثيرة جدًا. حاول بعد قليل.</translation>
    </message>
    <message>
        <source>The other side sent something that makes no sense, so the link was closed.</source>
        <translation>أرسل الطرف الآخر بيانات غير مفهومة، فأُغلق الاتصال.</translation>
    </message>
    <message>
        <source>The other side sent a message that is too large, so the link was closed.</source>
        <translation>أرسل الطرف الآخر رسالة كبيرة جدًا، فأُغلق الاتصال.</translation>
    </message>
    <message>
        <source>The other side sent too many messages, so the link was closed.</source>
        <translation>أرسل الطرف الآخر رسائل كثيرة جدًا، فأُغلق الاتصال.</translation>
    </message>
    <message>
        <source>The other side stopped reading, so the link was closed.</source>
        <translation>توقف الطرف الآخر عن القراءة، فأُغلق الاتصال.</translation>
    </message>
    <message>
        <source>That room is full. Wait for a seat, or host a game of your own.</source>
        <translation>هذه الغرفة ممتلئة. انتظر مقعدًا، أو استضف لعبة بنفسك.</translation>
    </message>
    <message>
        <source>The host removed you from the room. Join another, or host your own.</source>
        <translation>أخرجك المضيف من الغرفة. انضم إلى غيرها، أو استضف غرفتك.</translation>
    </message>
    <message>
        <source>The puzzle was not drawn fairly, so the match did not start. Play someone else.</source>
        <translation>لم يُسحب اللغز بنزاهة، فلم تبدأ المباراة. العب مع شخص آخر.</translation>
    </message>
    <message>
        <source>You were away for too long, so the match went on without you.</source>
        <translation>طال غيابك، فاستمرت المباراة من دونك.</translation>
    </message>
    <message>
        <source>%1&apos;s game is too old for this.</source>
        <translation>إصدار اللعبة لدى %1 أقدم من أن يدعم هذا.</translation>
    </message>
    <message>
        <source>This lobby is too old for this.</source>
        <translation>هذه الردهة أقدم من أن تدعم هذا.</translation>
    </message>
</context>
<context>
    <name>FriendWording</name>
    <message>
        <source>%1 cannot play just now.</source>
        <translation>لا يستطيع %1 اللعب الآن.</translation>
    </message>
    <message>
        <source>%1 did not answer.</source>
        <translation>لم يردّ %1.</translation>
    </message>
    <message>
        <source>%1 cannot be reached.</source>
        <translation>تعذّر الوصول إلى %1.</translation>
    </message>
    <message>
        <source>That is too many challenges at once. Wait a few seconds.</source>
        <translation>هذه تحديات كثيرة دفعة واحدة. انتظر بضع ثوانٍ.</translation>
    </message>
    <message>
        <source>Not sent: that is too many messages at once. Wait a few seconds.</source>
        <translation>لم تُرسل: هذه رسائل كثيرة دفعة واحدة. انتظر بضع ثوانٍ.</translation>
    </message>
    <message>
        <source>Not sent: too many messages are waiting for %1.</source>
        <translation>لم تُرسل: رسائل كثيرة تنتظر %1.</translation>
    </message>
    <message>
        <source>Not sent: the lobby cannot store messages just now.</source>
        <translation>لم تُرسل: لا تستطيع الردهة حفظ الرسائل الآن.</translation>
    </message>
    <message>
        <source>Messages travel through a lobby. Join the one that your friend uses.</source>
        <translation>تمرّ الرسائل عبر ردهة. انضم إلى التي يستخدمها صديقك.</translation>
    </message>
</context>
<context>
    <name>HandoverWording</name>
    <message>
        <source>Lost the host. Looking for the other players…</source>
        <translation>فُقد المضيف. جارٍ البحث عن الآخرين…</translation>
    </message>
    <message>
        <source>You are the host now, and the match goes on.</source>
        <translation>أنت المضيف الآن، والمباراة مستمرة.</translation>
    </message>
    <message>
        <source>%1 is the host now, and the match goes on.</source>
        <translation>%1 هو المضيف الآن، والمباراة مستمرة.</translation>
    </message>
    <message>
        <source>You lost touch with the others, who may have played on without you.</source>
        <translation>انقطع اتصالك بالآخرين، وربما واصلوا من دونك.</translation>
    </message>
    <message>
        <source>You lost the host, and reached too few of the others to play on.</source>
        <translation>فقدت المضيف، ولم تصل إلى عدد يكفي لمواصلة اللعب.</translation>
    </message>
</context>
<context>
    <name>InputWording</name>
    <message>
        <source>Digit %1</source>
        <translation>الرقم %1</translation>
    </message>
    <message>
        <source>Hold and point to place</source>
        <translation>اضغط ووجّه للوضع</translation>
    </message>
    <message>
        <source>Hold and point to jot</source>
        <translation>اضغط ووجّه للتدوين</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>تحرّك لأعلى</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>تحرّك لأسفل</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>تحرّك يسارًا</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>تحرّك يمينًا</translation>
    </message>
    <message>
        <source>Jotting, or the next tool</source>
        <translation>التدوين، أو الأداة التالية</translation>
    </message>
    <message>
        <source>Clear the cell</source>
        <translation>مسح الخانة</translation>
    </message>
    <message>
        <source>Basic ability</source>
        <translation>القدرة الأساسية</translation>
    </message>
    <message>
        <source>Advanced ability</source>
        <translation>القدرة المتقدمة</translation>
    </message>
    <message>
        <source>Elite ability</source>
        <translation>القدرة الفائقة</translation>
    </message>
    <message>
        <source>Back, or the menu</source>
        <translation>رجوع، أو القائمة</translation>
    </message>
    <message>
        <source>Next hint</source>
        <translation>التلميح التالي</translation>
    </message>
    <message>
        <source>Take the suggestion</source>
        <translation>قبول الاقتراح</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>تحقق</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>إعادة</translation>
    </message>
    <message>
        <source>Margin notes</source>
        <translation>ملاحظات الهامش</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>More actions</source>
        <translation>إجراءات أخرى</translation>
    </message>
    <message>
        <source>Scroll the hint up</source>
        <translation>تمرير التلميح لأعلى</translation>
    </message>
    <message>
        <source>Scroll the hint down</source>
        <translation>تمرير التلميح لأسفل</translation>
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
        <translation>الاتجاهات %1</translation>
    </message>
    <message>
        <source>Left stick %1</source>
        <translation>العصا اليسرى %1</translation>
    </message>
    <message>
        <source>Right stick %1</source>
        <translation>العصا اليمنى %1</translation>
    </message>
    <message>
        <source>WASD</source>
        <translation>WASD</translation>
    </message>
    <message>
        <source>Arrows and numpad</source>
        <translation>الأسهم واللوحة الرقمية</translation>
    </message>
    <message>
        <source>One hand</source>
        <translation>يد واحدة</translation>
    </message>
    <message>
        <source>vi keys</source>
        <translation>مفاتيح vi</translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation>المفتاح %1</translation>
    </message>
    <message>
        <source>Num %1</source>
        <translation>Num %1</translation>
    </message>
    <message>
        <source>Digit 0, or air</source>
        <translation>الرقم 0، أو هواء</translation>
    </message>
    <message>
        <source>Next target</source>
        <translation>الهدف التالي</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>لصق</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>ملء الشاشة</translation>
    </message>
    <message>
        <source>Mouse %1</source>
        <translation>الفأرة %1</translation>
    </message>
    <message>
        <source>Chat or phrases</source>
        <translation>الدردشة أو العبارات</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>تحديد الكل</translation>
    </message>
    <message>
        <source>Select like cells</source>
        <translation>تحديد المتماثلة</translation>
    </message>
    <message>
        <source>Light a digit</source>
        <translation>إبراز رقم</translation>
    </message>
    <message>
        <source>Light pairs</source>
        <translation>إبراز الأزواج</translation>
    </message>
    <message>
        <source>Tint marks</source>
        <translation>صبغ العلامات</translation>
    </message>
    <message>
        <source>Link marks</source>
        <translation>ربط العلامات</translation>
    </message>
    <message>
        <source>Digit first</source>
        <translation>الرقم أولًا</translation>
    </message>
</context>
<context>
    <name>JsonFields</name>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>عددًا صحيحًا من %1 إلى %2</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true أو false</translation>
    </message>
    <message>
        <source>text</source>
        <translation>نصًا</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>قائمة</translation>
    </message>
    <message>
        <source>a cell from r1c1 to r9c9</source>
        <translation>خانة من r1c1 إلى r9c9</translation>
    </message>
    <message>
        <source>digits from 1 to 9</source>
        <translation>أرقامًا من 1 إلى 9</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2.</source>
        <translation>يجب أن يكون الحقل &quot;%1&quot; %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing; it must be %2.</source>
        <translation>الحقل &quot;%1&quot; مفقود؛ ويجب أن يكون %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known value of &quot;%2&quot;.</source>
        <translation>القيمة &quot;%1&quot; غير معروفة للحقل &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>الملف فارغ.</translation>
    </message>
    <message>
        <source>This line is damaged JSON: %1.</source>
        <translation>في هذا السطر JSON تالف: %1.</translation>
    </message>
    <message>
        <source>a cell such as r1c1</source>
        <translation>خانة مثل r1c1</translation>
    </message>
    <message>
        <source>a number above 0</source>
        <translation>عددًا أكبر من 0</translation>
    </message>
</context>
<context>
    <name>KeepAwake</name>
    <message>
        <source>Playing with a controller</source>
        <translation>اللعب بذراع تحكم</translation>
    </message>
    <message>
        <source>A match is on</source>
        <translation>هناك مباراة جارية</translation>
    </message>
</context>
<context>
    <name>Ledger</name>
    <message>
        <source>This line is from a newer version of SudoDuel.</source>
        <translation>هذا السطر من إصدار أحدث من SudoDuel.</translation>
    </message>
    <message>
        <source>Lines not counted: %1.</source>
        <translation>الأسطر غير المحتسبة: %1.</translation>
    </message>
</context>
<context>
    <name>LessonWording</name>
    <message>
        <source>Fill the grid so that every row, every column and every box of nine cells holds each digit from 1 to 9 exactly once. Rows, columns and boxes are all called units. A puzzle has only one solution, and you never have to guess.</source>
        <translation>املأ الشبكة بحيث يحوي كل صف وكل عمود وكل مربع من تسع خانات كل رقم من 1 إلى 9 مرة واحدة. الصفوف والأعمدة والمربعات تسمى وحدات. للغز حل واحد فقط، ولن تحتاج إلى التخمين أبدًا.</translation>
    </message>
    <message>
        <source>Enter any digit in the outlined cell that is not yet in its row, its column or its box.</source>
        <translation>أدخل في الخانة المؤطَّرة أي رقم ليس بعد في صفها ولا عمودها ولا مربعها.</translation>
    </message>
    <message>
        <source>When a row, column or box has only one empty cell, only one digit is missing from it. Count from 1 to 9 to find which.</source>
        <translation>حين تبقى في صف أو عمود أو مربع خانة فارغة واحدة، لا ينقصه إلا رقم واحد. عُدَّ من 1 إلى 9 لتعرفه.</translation>
    </message>
    <message>
        <source>Find a row, column or box with only one empty cell, and enter the digit that it lacks.</source>
        <translation>ابحث عن صف أو عمود أو مربع فيه خانة فارغة واحدة، وأدخل الرقم الناقص.</translation>
    </message>
    <message>
        <source>Every box needs every digit. Pick a digit that a box lacks, and follow the rows and columns that already have it: it cannot go where they cross the box. If only one empty cell is left, it goes there. Most of any puzzle is solved this way.</source>
        <translation>كل مربع يحتاج كل رقم. اختر رقمًا ينقص مربعًا، وتتبّع الصفوف والأعمدة التي تحويه: لا يمكن وضعه حيث تقطع المربع. إن بقيت خانة فارغة واحدة فهي مكانه. هكذا يُحل معظم أي لغز.</translation>
    </message>
    <message>
        <source>Find a box in which some digit fits in only one cell, and enter it there.</source>
        <translation>ابحث عن مربع لا يصلح فيه رقم ما إلا لخانة واحدة، وأدخله فيها.</translation>
    </message>
    <message>
        <source>Rows and columns need every digit too. Pick one with few empty cells, and try a digit that it lacks in each of them. If all but one of those cells have that digit in another of their units, it goes in the one that is left.</source>
        <translation>الصفوف والأعمدة تحتاج كل رقم أيضًا. اختر خطًا خاناته الفارغة قليلة، وجرّب رقمًا ينقصه في كل منها. إن كان الرقم في وحدة أخرى لكل تلك الخانات إلا واحدة، فمكانه الخانة الباقية.</translation>
    </message>
    <message>
        <source>Find a row or column in which some digit fits in only one cell, and enter it there.</source>
        <translation>ابحث عن صف أو عمود لا يصلح فيه رقم ما إلا لخانة واحدة، وأدخله فيها.</translation>
    </message>
    <message>
        <source>Now ask the other way round: which digits fit in this cell? If its row, column and box hold eight different digits between them, the cell must be the ninth.</source>
        <translation>اسأل الآن بالعكس: أي الأرقام تصلح لهذه الخانة؟ إن حوى صفها وعمودها ومربعها معًا ثمانية أرقام مختلفة، فهي الرقم التاسع.</translation>
    </message>
    <message>
        <source>Only one digit is missing from all three units of the outlined cell. Enter it.</source>
        <translation>رقم واحد فقط غائب عن الوحدات الثلاث للخانة المؤطَّرة. أدخله.</translation>
    </message>
    <message>
        <source>A digit that a cell could still take is a candidate. On hard puzzles, solvers note the candidates as small pencil marks. Two cells see each other if they share a unit, so a new digit strikes its mark from every cell that it sees. All the techniques from here on strike candidates, until a single appears.</source>
        <translation>الرقم الذي ما زال يصلح لخانة هو احتمال. في الألغاز الصعبة تُدوَّن الاحتمالات علاماتٍ صغيرة. ترى خانتان إحداهما الأخرى إن اشتركتا في وحدة، فالرقم الجديد يشطب علامته من كل خانة يراها. كل الأساليب التالية تشطب احتمالات إلى أن يظهر مفرد.</translation>
    </message>
    <message>
        <source>The digit in the outlined cell is new. Strike a pencil mark that it rules out.</source>
        <translation>الرقم في الخانة المؤطَّرة جديد. اشطب علامة يستبعدها.</translation>
    </message>
    <message>
        <source>Two candidates have a strong link if one of them must be true: they are a digit&apos;s only two places in a unit, or a cell&apos;s only two candidates. They have a weak link if they cannot both be true: they are one digit in cells that see each other, or two digits in one cell. Strong links are drawn solid, and weak ones dashed.</source>
        <translation>بين احتمالين رابط قوي إن وجب أن يصح أحدهما: فهما المكانان الوحيدان لرقم في وحدة، أو الاحتمالان الوحيدان لخانة. وبينهما رابط ضعيف إن استحال أن يصحا معًا: فهما رقم واحد في خانتين تتراءيان، أو رقمان في خانة واحدة. تُرسم الروابط القوية متصلة والضعيفة متقطعة.</translation>
    </message>
    <message>
        <source>The struck candidate in the outlined cell is false. Follow a strong link from it, and enter the digit that must then be true.</source>
        <translation>الاحتمال المشطوب في الخانة المؤطَّرة خاطئ. اتبع منه رابطًا قويًا، وأدخل الرقم الذي يجب أن يصح عندئذ.</translation>
    </message>
    <message>
        <source>Find rows that keep a digit within as many columns, or columns that keep it within as many rows. Strike that digit from a crossing line, outside the fish.</source>
        <translation>ابحث عن صفوف تحصر رقمًا في أعمدة بعددها، أو العكس. اشطب ذلك الرقم من خط قاطع، خارج السمكة.</translation>
    </message>
    <message>
        <source>Find a fish that is spoilt only by fins in one box. Strike its digit from a cell of that box that lies on a crossing line, outside the fish.</source>
        <translation>ابحث عن سمكة لا تفسدها إلا زعانف في مربع واحد. اشطب رقمها من خانة في ذلك المربع تقع على خط قاطع، خارج السمكة.</translation>
    </message>
    <message>
        <source>Find two strong links on one digit that a weak link joins. Strike that digit from a cell that sees both free ends.</source>
        <translation>ابحث عن رابطين قويين لرقم واحد يصلهما رابط ضعيف. اشطب الرقم من خانة ترى الطرفين الحرّين.</translation>
    </message>
    <message>
        <source>Find a chain that begins and ends with a strong link. Strike a candidate that would make both of its ends false.</source>
        <translation>ابحث عن سلسلة تبدأ وتنتهي برابط قوي. اشطب احتمالًا يجعل طرفيها خاطئين معًا.</translation>
    </message>
    <message>
        <source>Find a loop of strong and weak links in turn. Strike a candidate that would make both ends of one of its weak links false.</source>
        <translation>ابحث عن حلقة تتناوب فيها الروابط القوية والضعيفة. اشطب احتمالًا يجعل طرفي أحد روابطها الضعيفة خاطئين معًا.</translation>
    </message>
    <message>
        <source>Sometimes all the places for a digit in a box lie in one row or column. You do not know which of them it takes, but either way that line gets the digit inside this box. So the rest of the line cannot have it.</source>
        <translation>أحيانًا تقع كل أماكن رقم في مربع على صف أو عمود واحد. لا تعرف أيها سيأخذ، لكن ذلك الخط ينال الرقم داخل هذا المربع حتمًا. فلا يمكن أن يكون في بقية الخط.</translation>
    </message>
    <message>
        <source>Find a box in which a digit&apos;s candidates all lie in one row or column. Strike that digit from a cell of that line outside the box.</source>
        <translation>ابحث عن مربع تقع فيه كل احتمالات رقم على صف أو عمود واحد. اشطب الرقم من خانة في ذلك الخط خارج المربع.</translation>
    </message>
    <message>
        <source>This is pointing, turned round. If all the places for a digit in a row or column lie in one box, the box gets the digit on that line. So the box&apos;s other cells cannot have it.</source>
        <translation>هذا عكس الزوج الموجِّه. إن وقعت كل أماكن رقم في صف أو عمود داخل مربع واحد، نال المربع الرقم على ذلك الخط. فلا يمكن أن يكون في خاناته الأخرى.</translation>
    </message>
    <message>
        <source>Find a row or column in which a digit&apos;s candidates all lie in one box. Strike that digit from a cell of that box that is off the line.</source>
        <translation>ابحث عن صف أو عمود تقع فيه كل احتمالات رقم داخل مربع واحد. اشطب الرقم من خانة في ذلك المربع خارج الخط.</translation>
    </message>
    <message>
        <source>If two cells of a unit have the same two candidates and no others, one cell takes one digit and the other takes the other. Both digits are used up, so no other cell of the unit can have either.</source>
        <translation>إن كان لخانتين في وحدة الاحتمالان نفساهما لا غير، أخذت إحداهما رقمًا والأخرى الآخر. فيُستهلك الرقمان، ولا يصلح أي منهما لخانة أخرى في الوحدة.</translation>
    </message>
    <message>
        <source>Find two cells of one unit with the same two candidates and no others. Strike either digit from another cell of that unit.</source>
        <translation>ابحث عن خانتين في وحدة لهما الاحتمالان نفساهما لا غير. اشطب أحد الرقمين من خانة أخرى في تلك الوحدة.</translation>
    </message>
    <message>
        <source>If two digits can only go in the same two cells of a unit, they need both of those cells. There is no room there for anything else, so the cells lose their other candidates.</source>
        <translation>إن لم يصلح رقمان في وحدة إلا للخانتين نفسيهما، احتاجا إليهما معًا. فلا مكان فيهما لشيء آخر، وتفقدان احتمالاتهما الأخرى.</translation>
    </message>
    <message>
        <source>Find two digits that have the same two places in a unit, and no others. Strike any other candidate from one of those two cells.</source>
        <translation>ابحث عن رقمين ليس لهما في وحدة إلا المكانان نفساهما. اشطب أي احتمال آخر من إحدى الخانتين.</translation>
    </message>
    <message>
        <source>Three cells of a unit that have only three different candidates between them use those three digits up. A cell need not have all three: 1 2, 2 3 and 1 3 are a triple too. The rest of the unit loses those digits.</source>
        <translation>ثلاث خانات في وحدة ليس لها معًا إلا ثلاثة احتمالات مختلفة تستهلك تلك الأرقام. لا يلزم أن تحوي الخانة الثلاثة كلها: فالخانات (1 2) و(2 3) و(1 3) ثلاثي أيضًا. وتفقد بقية الوحدة تلك الأرقام.</translation>
    </message>
    <message>
        <source>If three digits can only go in the same three cells of a unit, they fill those cells. A digit need not be a candidate in all three. The cells lose their other candidates.</source>
        <translation>إن لم تصلح ثلاثة أرقام في وحدة إلا للخانات الثلاث نفسها، ملأتها. لا يلزم أن يكون الرقم احتمالًا في الثلاث كلها. وتفقد الخانات احتمالاتها الأخرى.</translation>
    </message>
    <message>
        <source>Four cells of a unit that have only four different candidates between them use those four digits up. The rest of the unit loses them. Start from the cells with the fewest candidates.</source>
        <translation>أربع خانات في وحدة ليس لها معًا إلا أربعة احتمالات مختلفة تستهلك تلك الأرقام، فتفقدها بقية الوحدة. ابدأ بالخانات الأقل احتمالات.</translation>
    </message>
    <message>
        <source>If four digits can only go in the same four cells of a unit, they fill those cells, which lose their other candidates. Look in units that are almost empty, at the digits with the fewest places.</source>
        <translation>إن لم تصلح أربعة أرقام في وحدة إلا للخانات الأربع نفسها، ملأتها، وفقدت الخانات احتمالاتها الأخرى. انظر في الوحدات شبه الفارغة إلى الأرقام الأقل أماكن.</translation>
    </message>
    <message>
        <source>Look at one digit only. If it has just two places in each of two rows, and those lie in the same two columns, they are the corners of a rectangle. The digit must take two opposite corners, which gives one to each column. So the rest of both columns loses it. Rows and columns can swap parts.</source>
        <translation>انظر إلى رقم واحد فقط. إن كان له مكانان فقط في كل من صفين، ووقعت في العمودين نفسيهما، فهي زوايا مستطيل. لا بد أن يأخذ الرقم زاويتين متقابلتين، واحدة في كل عمود. فتفقده بقية العمودين. ويمكن أن تتبادل الصفوف والأعمدة الأدوار.</translation>
    </message>
    <message>
        <source>Find two rows in which a digit has only two places, in the same two columns. Strike it from another cell of those columns. Or do the same with rows and columns swapped.</source>
        <translation>ابحث عن صفين لرقم فيهما مكانان فقط، في العمودين نفسيهما. اشطبه من خانة أخرى في العمودين. أو افعل ذلك مع تبديل الصفوف والأعمدة.</translation>
    </message>
    <message>
        <source>An X-wing is the smallest fish, and this is the next. If three rows keep a digit within the same three columns, each of those columns gets it from one of the rows. A row may have two places or three. The rest of the columns, which are the crossing lines, lose the digit.</source>
        <translation>جناح X أصغر الأسماك، وهذه التي تليه. إن حصرت ثلاثة صفوف رقمًا في الأعمدة الثلاثة نفسها، ناله كل عمود من أحد الصفوف. قد يكون للصف مكانان أو ثلاثة. وتفقد الرقمَ بقيةُ الأعمدة، وهي الخطوط القاطعة.</translation>
    </message>
    <message>
        <source>This is a fish of four lines. If four rows keep a digit within the same four columns, they give it to all four, and the rest of those columns lose it. As with every fish, rows and columns can swap parts.</source>
        <translation>هذه سمكة من أربعة خطوط. إن حصرت أربعة صفوف رقمًا في الأعمدة الأربعة نفسها، أعطته لها كلها، وفقدته بقية تلك الأعمدة. وكما في كل سمكة، يمكن أن تتبادل الصفوف والأعمدة الأدوار.</translation>
    </message>
    <message>
        <source>An X-wing may be spoilt by an extra candidate or two, called fins, in the box of one corner. Either a fin is true, or the X-wing holds. So a candidate is false if the X-wing would strike it and it also sees every fin.</source>
        <translation>قد يفسد جناحَ X احتمال زائد أو اثنان، تسمى زعانف، في مربع إحدى الزوايا. فإما أن تصح زعنفة، وإما أن يصح الجناح. فالاحتمال خاطئ إن كان الجناح يشطبه وكان يرى كل الزعانف أيضًا.</translation>
    </message>
    <message>
        <source>This is a finned X-wing that lacks the corner next to its fins. The reasoning still holds: either a fin is true, or the digit is forced into the corners that are left. Strike what the X-wing would strike, if it sees every fin.</source>
        <translation>هذا جناح X بزعانف تنقصه الزاوية المجاورة لها. ويبقى الاستدلال قائمًا: إما أن تصح زعنفة، وإما أن يُدفع الرقم إلى الزوايا الباقية. اشطب ما يشطبه الجناح إن كان يرى كل الزعانف.</translation>
    </message>
    <message>
        <source>Three lines would form a swordfish, but for fins in one box. Either a fin is true, or the swordfish holds. A cell on a crossing line that sees every fin loses the digit both ways.</source>
        <translation>ثلاثة خطوط كانت ستكوّن سمكة سيف لولا زعانف في مربع واحد. فإما أن تصح زعنفة، وإما أن تصح السمكة. والخانة التي على خط قاطع وترى كل الزعانف تفقد الرقم في الحالتين.</translation>
    </message>
    <message>
        <source>This is a finned swordfish in which a line has only one place left without its fins. Either a fin is true, or the three lines keep the digit within their three crossing lines. Cells on those that see every fin lose it.</source>
        <translation>هذه سمكة سيف بزعانف لا يبقى لأحد خطوطها من دونها إلا مكان واحد. فإما أن تصح زعنفة، وإما أن تحصر الخطوط الثلاثة الرقم في خطوطها القاطعة الثلاثة. وتفقده خانات هذه التي ترى كل الزعانف.</translation>
    </message>
    <message>
        <source>Four lines would form a jellyfish, but for fins in one box. Either a fin is true, or the jellyfish holds. A cell on a crossing line that sees every fin loses the digit both ways.</source>
        <translation>أربعة خطوط كانت ستكوّن قنديل بحر لولا زعانف في مربع واحد. فإما أن تصح زعنفة، وإما أن يصح القنديل. والخانة التي على خط قاطع وترى كل الزعانف تفقد الرقم في الحالتين.</translation>
    </message>
    <message>
        <source>This is a finned jellyfish in which a line has only one place left without its fins. Either a fin is true, or the four lines keep the digit within their four crossing lines. Cells on those that see every fin lose it.</source>
        <translation>هذا قنديل بحر بزعانف لا يبقى لأحد خطوطه من دونها إلا مكان واحد. فإما أن تصح زعنفة، وإما أن تحصر الخطوط الأربعة الرقم في خطوطها القاطعة الأربعة. وتفقده خانات هذه التي ترى كل الزعانف.</translation>
    </message>
    <message>
        <source>A digit has just two places in each of two rows, or of two columns. One end of each lies on the same crossing line, like the ground under two towers. Those two cannot both be true, so at least one of the tops is. A cell that sees both tops loses the digit.</source>
        <translation>لرقم مكانان فقط في كل من صفين أو عمودين. يقع طرف من كل منهما على الخط القاطع نفسه، كالأرض تحت برجين. لا يمكن أن يصح هذان معًا، فتصح إحدى القمتين على الأقل. والخانة التي ترى القمتين تفقد الرقم.</translation>
    </message>
    <message>
        <source>A digit has just two places in a row, and just two in a column: the kite&apos;s strings. One end of each lies in the same box, so those two cannot both be true. At least one of the far ends is, and the cell that sees both loses the digit.</source>
        <translation>لرقم مكانان فقط في صف، ومكانان فقط في عمود: وهما خيطا الطائرة. يقع طرف من كل منهما في المربع نفسه، فلا يصحان معًا. فيصح أحد الطرفين البعيدين على الأقل، والخانة التي تراهما تفقد الرقم.</translation>
    </message>
    <message>
        <source>Skyscrapers and kites are two shapes of one idea: two strong links on a digit, joined by a weak link. Any units will do, boxes too. If one free end is false, the links make the other true. So a cell that sees both loses the digit.</source>
        <translation>ناطحة السحاب والطائرة الورقية شكلان لفكرة واحدة: رابطان قويان لرقم يصلهما رابط ضعيف. تصلح أي وحدة، حتى المربعات. إن كان طرف حر خاطئًا جعلت الروابط الآخر صحيحًا. فالخانة التي تراهما تفقد الرقم.</translation>
    </message>
    <message>
        <source>In some box, a digit&apos;s candidates all lie on one row and one column, so one of those two lines gets it there. Now find a strong link outside the box with one end on one of those lines. Either that end is true and pushes the digit onto the other line, or the far end is true.</source>
        <translation>في مربع ما، تقع كل احتمالات رقم على صف واحد وعمود واحد، فيناله هناك أحد الخطين. ابحث الآن خارج المربع عن رابط قوي أحد طرفيه على أحد الخطين. فإما أن يصح ذلك الطرف ويدفع الرقم إلى الخط الآخر، وإما أن يصح الطرف البعيد.</translation>
    </message>
    <message>
        <source>Find such a box and strong link. Strike the digit from the cell on the box&apos;s other line that sees the link&apos;s far end.</source>
        <translation>ابحث عن مربع ورابط قوي كهذين. اشطب الرقم من الخانة التي على خط المربع الآخر وترى طرف الرابط البعيد.</translation>
    </message>
    <message>
        <source>Take three cells with two candidates each. The pivot has X and Y, and sees two pincers: one with X and Z, and one with Y and Z. Whichever digit the pivot takes, one of the pincers becomes Z. So a cell that sees both pincers cannot be Z.</source>
        <translation>خذ ثلاث خانات لكل منها احتمالان. في المحور X وY، وهو يرى فكّين: في أحدهما X وZ، وفي الآخر Y وZ. أيًّا كان رقم المحور، يصير أحد الفكين Z. فالخانة التي ترى الفكين لا تكون Z.</translation>
    </message>
    <message>
        <source>Find a pivot and two pincers, each with two candidates. Strike the digit that the pincers share from a cell that sees both.</source>
        <translation>ابحث عن محور وفكّين، لكل منها احتمالان. اشطب الرقم المشترك بين الفكين من خانة تراهما.</translation>
    </message>
    <message>
        <source>This is an XY-wing whose pivot has Z as well as X and Y. Now the Z may be in the pivot or in either pincer, but it is in one of the three. So a cell must see all three to lose it.</source>
        <translation>هذا جناح XY في محوره Z إلى جانب X وY. قد يكون Z الآن في المحور أو في أحد الفكين، لكنه في واحد من الثلاثة. فلا تفقده الخانة إلا إن رأت الثلاثة.</translation>
    </message>
    <message>
        <source>Find a pivot with three candidates that sees two pincers with two of them each. Strike the digit that all three share from a cell that sees all three.</source>
        <translation>ابحث عن محور بثلاثة احتمالات يرى فكّين في كل منهما اثنان منها. اشطب الرقم المشترك بين الثلاثة من خانة تراها كلها.</translation>
    </message>
    <message>
        <source>Two cells have the same two candidates, X and Y, and do not see each other. Each sees one end of a strong link on X. One end of that link is true, so one of the two cells is not X, and must be Y. A cell that sees both cannot be Y.</source>
        <translation>لخانتين الاحتمالان نفساهما، X وY، ولا تتراءيان. ترى كل منهما طرفًا من رابط قوي للرقم X. أحد طرفي الرابط صحيح، فإحدى الخانتين ليست X بل Y. والخانة التي تراهما لا تكون Y.</translation>
    </message>
    <message>
        <source>Find two cells with the same two candidates, and a strong link on one of those that joins them. Strike the other digit from a cell that sees both.</source>
        <translation>ابحث عن خانتين لهما الاحتمالان نفساهما، ورابط قوي لأحدهما يصل بينهما. اشطب الرقم الآخر من خانة تراهما.</translation>
    </message>
    <message>
        <source>Follow four or more cells that all have the same two candidates, each seeing the next. Their digits must alternate along the way. Two of them that are an odd number of steps apart hold both digits between them, like a naked pair at a distance.</source>
        <translation>تتبّع أربع خانات أو أكثر لها الاحتمالان نفساهما، ترى كل منها التالية. لا بد أن تتناوب أرقامها. وأي اثنتين بينهما عدد فردي من الخطوات تحويان الرقمين معًا، كزوج مكشوف عن بُعد.</translation>
    </message>
    <message>
        <source>Find a path of cells with the same two candidates. Strike either digit from a cell that sees two of them an odd number of steps apart.</source>
        <translation>ابحث عن مسار خانات لها الاحتمالان نفساهما. اشطب أحد الرقمين من خانة ترى اثنتين منها بينهما عدد فردي من الخطوات.</translation>
    </message>
    <message>
        <source>Take four cells in two rows, two columns and two boxes. If they held only the same two digits, you could swap those, and the puzzle would have two solutions. It has one, so some other candidate in the corners must be true. If only one corner has others, it loses both digits.</source>
        <translation>خذ أربع خانات في صفين وعمودين ومربعين. لو لم تحوِ إلا الرقمين نفسيهما لأمكن تبديلهما ولكان للغز حلان. وله حل واحد، فلا بد أن يصح احتمال آخر في الزوايا. وإن لم يكن غيرهما إلا في زاوية واحدة، فقدت الرقمين.</translation>
    </message>
    <message>
        <source>Find four such corners that share two candidates. Strike a candidate that would leave them with only those two digits.</source>
        <translation>ابحث عن أربع زوايا كهذه تشترك في احتمالين. اشطب احتمالًا لا يترك لها إلا هذين الرقمين.</translation>
    </message>
    <message>
        <source>This is a unique rectangle with many other candidates. Start at a corner that has only the two digits, and look at the opposite one. If one of the digits has no place outside the rectangle in that corner&apos;s row and column, the other digit there would allow two solutions.</source>
        <translation>هذا مستطيل فريد فيه احتمالات أخرى كثيرة. ابدأ بزاوية ليس فيها إلا الرقمان، وانظر إلى المقابلة لها. إن لم يكن لأحد الرقمين مكان خارج المستطيل في صف تلك الزاوية وعمودها، فالرقم الآخر فيها يسمح بحلين.</translation>
    </message>
    <message>
        <source>Find a rectangle with a corner of two candidates. If the opposite corner&apos;s row and column keep one of them in the rectangle, strike the other from that corner.</source>
        <translation>ابحث عن مستطيل له زاوية باحتمالين. إن حصر صف الزاوية المقابلة وعمودها أحدهما في المستطيل، فاشطب الآخر من تلك الزاوية.</translation>
    </message>
    <message>
        <source>If every empty cell had two candidates, and every candidate two places in each unit, the puzzle could not have exactly one solution. So when a single cell with three candidates is all that prevents this, it must take the digit that has three places in its units.</source>
        <translation>لو كان لكل خانة فارغة احتمالان، ولكل احتمال مكانان في كل وحدة، لما كان للغز حل وحيد. فحين لا يمنع ذلك إلا خانة واحدة بثلاثة احتمالات، وجب أن تأخذ الرقم الذي له ثلاثة أماكن في وحداتها.</translation>
    </message>
    <message>
        <source>Find the only cell with three candidates. Keep the digit that has three places in its row, and strike one of the other two.</source>
        <translation>ابحث عن الخانة الوحيدة ذات الاحتمالات الثلاثة. أبقِ الرقم الذي له ثلاثة أماكن في صفها، واشطب أحد الآخرين.</translation>
    </message>
    <message>
        <source>Pick a digit, and follow its strong links, giving the two ends of each link opposite colours. One colour is true throughout, and the other false. A cell that sees both colours loses the digit. And if two cells of one colour see each other, that whole colour is false.</source>
        <translation>اختر رقمًا وتتبّع روابطه القوية، ولوّن طرفي كل رابط بلونين متضادين. أحد اللونين صحيح كله والآخر خاطئ. والخانة التي ترى اللونين تفقد الرقم. وإن تراءت خانتان من لون واحد، فذلك اللون كله خاطئ.</translation>
    </message>
    <message>
        <source>Colour a digit&apos;s strong links in your head. Strike it from a cell that sees both colours, or from a colour that sees itself.</source>
        <translation>لوّن في ذهنك الروابط القوية لرقم. اشطبه من خانة ترى اللونين، أو من لون يرى نفسه.</translation>
    </message>
    <message>
        <source>Colour two separate clusters of a digit&apos;s strong links, each with its own two colours. If a colour of one sees a colour of the other, those cannot both be true. So at least one of their opposites is true, and a cell that sees both opposites loses the digit.</source>
        <translation>لوّن شبكتين منفصلتين من الروابط القوية لرقم، لكل منهما لوناها. إن رأى لون من إحداهما لونًا من الأخرى، لم يصحا معًا. فيصح أحد ضدّيهما على الأقل، والخانة التي ترى الضدين تفقد الرقم.</translation>
    </message>
    <message>
        <source>Find two clusters of one digit with colours that see each other. Strike it from a cell that sees both opposite colours.</source>
        <translation>ابحث عن شبكتين لرقم واحد فيهما لونان يتراءيان. اشطبه من خانة ترى اللونين المضادين لهما.</translation>
    </message>
    <message>
        <source>Join the places of one digit by strong and weak links in turn, with a strong link first and last. If the first place is false, the next is true, the next false, and so on, until the last is true. So one end is true, and a cell that sees both loses the digit.</source>
        <translation>صِل أماكن رقم واحد بروابط قوية وضعيفة بالتناوب، أولها وآخرها قوي. إن كان المكان الأول خاطئًا صح التالي، وأخطأ الذي يليه، وهكذا حتى يصح الأخير. فأحد الطرفين صحيح، والخانة التي تراهما تفقد الرقم.</translation>
    </message>
    <message>
        <source>Find a chain on one digit that begins and ends with a strong link. Strike that digit from a cell that sees both ends.</source>
        <translation>ابحث عن سلسلة لرقم واحد تبدأ وتنتهي برابط قوي. اشطب الرقم من خانة ترى طرفيها.</translation>
    </message>
    <message>
        <source>Walk through cells with two candidates, each seeing the next. If the first is not Z, it is its other digit, which forces the second cell, and so on. If that makes the last cell Z, one end or the other is Z. A cell that sees both ends cannot be.</source>
        <translation>سِر عبر خانات لكل منها احتمالان، ترى كل منها التالية. إن لم تكن الأولى Z فهي رقمها الآخر، وهذا يحدد الثانية، وهكذا. فإن صارت الأخيرة Z، فأحد الطرفين Z. والخانة التي ترى الطرفين لا تكون كذلك.</translation>
    </message>
    <message>
        <source>Find a chain of cells with two candidates whose ends have the same digit left over. Strike it from a cell that sees both ends.</source>
        <translation>ابحث عن سلسلة خانات باحتمالين يبقى في طرفيها الرقم نفسه. اشطبه من خانة ترى الطرفين.</translation>
    </message>
    <message>
        <source>X-chains and XY-chains are special cases of this one, which may use any link and change its digit on the way. As long as strong and weak links take turns, with a strong one first and last, one of its ends is true. Whatever would make both ends false is false itself.</source>
        <translation>سلاسل X وسلاسل XY حالات خاصة من هذه، فهي تستعمل أي رابط وقد تغيّر رقمها في الطريق. وما دامت الروابط القوية والضعيفة تتناوب، وأولها وآخرها قوي، فأحد طرفيها صحيح. وما يجعل الطرفين خاطئين فهو خاطئ.</translation>
    </message>
    <message>
        <source>A chain may mix links in units with links in cells. If a weak link joins its two ends, it closes into a loop, around which every second candidate is true. So each weak link has a true end. A weak link in a unit clears its digit from the rest of that unit, and one in a cell clears the cell&apos;s other candidates.</source>
        <translation>قد تجمع السلسلة روابط في الوحدات وروابط في الخانات. إن وصل رابط ضعيف طرفيها صارت حلقة يصح فيها احتمال من كل اثنين. فلكل رابط ضعيف طرف صحيح. والرابط الضعيف في وحدة يزيل رقمه من بقيتها، وفي خانة يزيل احتمالاتها الأخرى.</translation>
    </message>
    <message>
        <source>An open chain can pass through groups too, which gives it strong links in units where a digit has more than two places. One of its ends is still true. If an end is a group, a cell must see all of it to lose the digit.</source>
        <translation>يمكن أن تمر السلسلة المفتوحة بمجموعات أيضًا، فتجد روابط قوية في وحدات للرقم فيها أكثر من مكانين. ويبقى أحد طرفيها صحيحًا. وإن كان الطرف مجموعة، فلا تفقد الخانة الرقم إلا إن رأتها كلها.</translation>
    </message>
    <message>
        <source>Two or three places of a digit that share a box and a line can act as one point of a loop. Such a group is true if the digit is anywhere in it. Each weak link still has a true end, so a candidate that sees all of both ends is false.</source>
        <translation>مكانان أو ثلاثة لرقم تشترك في مربع وخط يمكن أن تُعدّ نقطة واحدة في حلقة. وتصح هذه المجموعة إن كان الرقم في أي منها. ويبقى لكل رابط ضعيف طرف صحيح، فالاحتمال الذي يرى الطرفين كاملين خاطئ.</translation>
    </message>
    <message>
        <source>Take two or three cells where a line crosses a box, with at least two more candidates than cells. Add cells from the rest of the line and from the rest of the box, with no digit common to those two sides, until there are as many cells as digits. Then each digit is used exactly once.</source>
        <translation>خذ خانتين أو ثلاثًا حيث يقطع خط مربعًا، تزيد احتمالاتها على عددها باثنين على الأقل. أضف خانات من بقية الخط ومن بقية المربع، دون رقم مشترك بين الجانبين، حتى تتساوى الخانات والأرقام. عندئذ يُستعمل كل رقم مرة واحدة بالضبط.</translation>
    </message>
    <message>
        <source>Find such a set of cells. Strike one of its digits from another cell that sees every place which that digit has in the set.</source>
        <translation>ابحث عن مجموعة خانات كهذه. اشطب أحد أرقامها من خانة أخرى ترى كل أماكن ذلك الرقم في المجموعة.</translation>
    </message>
    <message>
        <source>An almost locked set, or ALS, is some cells of a unit with one more candidate than cells. If it loses one digit, it must hold all the others. Take two such sets with a digit X whose places all see each other, so that one set must lose it. Any other digit Z that they share is then in one of them.</source>
        <translation>المجموعة شبه المقفلة، أو ALS، خانات في وحدة تزيد احتمالاتها على عددها بواحد. إن فقدت رقمًا حوت كل الباقي. خذ مجموعتين كهذه فيهما رقم X تتراءى كل أماكنه، فلا بد أن تفقده إحداهما. عندئذ يكون أي رقم مشترك آخر Z في إحداهما.</translation>
    </message>
    <message>
        <source>Find two almost locked sets that cannot both hold X. Strike another digit that they share from a cell that sees all its places in both.</source>
        <translation>ابحث عن مجموعتين شبه مقفلتين لا تحويان X معًا. اشطب رقمًا مشتركًا آخر من خانة ترى كل أماكنه فيهما.</translation>
    </message>
    <message>
        <source>This is an XY-wing made of almost locked sets. The middle set competes for X with one outer set, and for Y with the other. It can do without only one of them, so one outer set loses its digit and must hold all its others. A digit Z that both outer sets have is then in one of them.</source>
        <translation>هذا جناح XY من مجموعات شبه مقفلة. تنازع الوسطى إحدى الطرفيتين على X والأخرى على Y. ولا تستغني إلا عن واحد منهما، فتفقد إحدى الطرفيتين رقمها وتحوي كل الباقي. عندئذ يكون الرقم Z المشترك بين الطرفيتين في إحداهما.</translation>
    </message>
    <message>
        <source>Find three almost locked sets joined in this way. Strike a digit that the outer two share from a cell that sees all its places in both.</source>
        <translation>ابحث عن ثلاث مجموعات شبه مقفلة متصلة هكذا. اشطب رقمًا مشتركًا بين الطرفيتين من خانة ترى كل أماكنه فيهما.</translation>
    </message>
    <message>
        <source>Find %1 cells of one unit that have only %1 different candidates between them. Strike one of those digits from another cell of the unit.</source>
        <translation>ابحث عن %1 خانات في وحدة واحدة ليس فيها مجتمعةً إلا %1 احتمالات مختلفة. اشطب أحد تلك الأرقام من خانة أخرى في الوحدة.</translation>
    </message>
    <message>
        <source>Find %1 digits that can only go in the same %1 cells of a unit. Strike any other candidate from one of those cells.</source>
        <translation>ابحث عن %1 أرقام لا مكان لها إلا في الخانات الـ%1 نفسها من وحدة. اشطب أي احتمال آخر من إحدى تلك الخانات.</translation>
    </message>
</context>
<context>
    <name>MatchSpeech</name>
    <message numerus="yes">
        <source>Plus %n point(s), %1 in all.</source>
        <translation>
            <numerusform>لم تكسب نقاطًا، المجموع %1.</numerusform>
            <numerusform>كسبت نقطة واحدة، المجموع %1.</numerusform>
            <numerusform>كسبت نقطتين، المجموع %1.</numerusform>
            <numerusform>كسبت %n نقاط، المجموع %1.</numerusform>
            <numerusform>كسبت %n نقطة، المجموع %1.</numerusform>
            <numerusform>كسبت %n نقطة، المجموع %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Filled row %1, column %2.</source>
        <translation>مُلئت خانة الصف %1، العمود %2.</translation>
    </message>
    <message numerus="yes">
        <source>Wrong. You are frozen for %n second(s).</source>
        <translation>
            <numerusform>خطأ. أنت مجمّد لمدة %n ثانية.</numerusform>
            <numerusform>خطأ. أنت مجمّد لمدة ثانية واحدة.</numerusform>
            <numerusform>خطأ. أنت مجمّد لمدة ثانيتين.</numerusform>
            <numerusform>خطأ. أنت مجمّد لمدة %n ثوانٍ.</numerusform>
            <numerusform>خطأ. أنت مجمّد لمدة %n ثانية.</numerusform>
            <numerusform>خطأ. أنت مجمّد لمدة %n ثانية.</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1 is complete.</source>
        <translation>اكتمل الصف %1.</translation>
    </message>
    <message>
        <source>Column %1 is complete.</source>
        <translation>اكتمل العمود %1.</translation>
    </message>
    <message>
        <source>Box %1 is complete.</source>
        <translation>اكتمل المربع %1.</translation>
    </message>
    <message>
        <source>You used %1, but it was blocked.</source>
        <translation>استخدمت قدرة %1، لكنها صُدّت.</translation>
    </message>
    <message>
        <source>You used %1.</source>
        <translation>استخدمت قدرة %1.</translation>
    </message>
    <message>
        <source>%1 used %2.</source>
        <translation>استخدم %1 قدرة %2.</translation>
    </message>
    <message>
        <source>%1 used %2, but your shield blocked it.</source>
        <translation>استخدم %1 قدرة %2، لكن درعك صدّها.</translation>
    </message>
    <message>
        <source>%1 used %2, but it was blocked.</source>
        <translation>استخدم %1 قدرة %2، لكنها صُدّت.</translation>
    </message>
    <message>
        <source>Your board has turned.</source>
        <translation>دارت لوحتك.</translation>
    </message>
    <message numerus="yes">
        <source>Row %1 is hidden for %n second(s).</source>
        <translation>
            <numerusform>الصف %1 محجوب لمدة %n ثانية.</numerusform>
            <numerusform>الصف %1 محجوب لمدة ثانية واحدة.</numerusform>
            <numerusform>الصف %1 محجوب لمدة ثانيتين.</numerusform>
            <numerusform>الصف %1 محجوب لمدة %n ثوانٍ.</numerusform>
            <numerusform>الصف %1 محجوب لمدة %n ثانية.</numerusform>
            <numerusform>الصف %1 محجوب لمدة %n ثانية.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Column %1 is hidden for %n second(s).</source>
        <translation>
            <numerusform>العمود %1 محجوب لمدة %n ثانية.</numerusform>
            <numerusform>العمود %1 محجوب لمدة ثانية واحدة.</numerusform>
            <numerusform>العمود %1 محجوب لمدة ثانيتين.</numerusform>
            <numerusform>العمود %1 محجوب لمدة %n ثوانٍ.</numerusform>
            <numerusform>العمود %1 محجوب لمدة %n ثانية.</numerusform>
            <numerusform>العمود %1 محجوب لمدة %n ثانية.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your jottings are gone.</source>
        <translation>مُحيت ملاحظاتك.</translation>
    </message>
    <message numerus="yes">
        <source>Your board is hidden for %n second(s).</source>
        <translation>
            <numerusform>لوحتك محجوبة لمدة %n ثانية.</numerusform>
            <numerusform>لوحتك محجوبة لمدة ثانية واحدة.</numerusform>
            <numerusform>لوحتك محجوبة لمدة ثانيتين.</numerusform>
            <numerusform>لوحتك محجوبة لمدة %n ثوانٍ.</numerusform>
            <numerusform>لوحتك محجوبة لمدة %n ثانية.</numerusform>
            <numerusform>لوحتك محجوبة لمدة %n ثانية.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The digit %1 is locked for %n second(s).</source>
        <translation>
            <numerusform>الرقم %1 مقفل لمدة %n ثانية.</numerusform>
            <numerusform>الرقم %1 مقفل لمدة ثانية واحدة.</numerusform>
            <numerusform>الرقم %1 مقفل لمدة ثانيتين.</numerusform>
            <numerusform>الرقم %1 مقفل لمدة %n ثوانٍ.</numerusform>
            <numerusform>الرقم %1 مقفل لمدة %n ثانية.</numerusform>
            <numerusform>الرقم %1 مقفل لمدة %n ثانية.</numerusform>
        </translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>انطلق!</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>قدرة %1 جاهزة.</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left.</source>
        <translation>
            <numerusform>لم يبقَ وقت.</numerusform>
            <numerusform>بقيت ثانية واحدة.</numerusform>
            <numerusform>بقيت ثانيتان.</numerusform>
            <numerusform>بقيت %n ثوانٍ.</numerusform>
            <numerusform>بقيت %n ثانية.</numerusform>
            <numerusform>بقيت %n ثانية.</numerusform>
        </translation>
    </message>
    <message>
        <source>You are no longer frozen.</source>
        <translation>لم تعد مجمّدًا.</translation>
    </message>
    <message>
        <source>%1 has worn off.</source>
        <translation>زال مفعول قدرة %1.</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>لقد فزت!</translation>
    </message>
    <message>
        <source>You lose.</source>
        <translation>لقد خسرت.</translation>
    </message>
    <message>
        <source>The match is void.</source>
        <translation>المباراة ملغاة.</translation>
    </message>
    <message>
        <source>The match is a draw.</source>
        <translation>انتهت المباراة بالتعادل.</translation>
    </message>
    <message>
        <source>Wrong.</source>
        <translation>خطأ.</translation>
    </message>
    <message>
        <source>%1 passed.</source>
        <translation>مرّر %1 دوره.</translation>
    </message>
    <message>
        <source>Row %1, column %2 is now %3.</source>
        <translation>خانة الصف %1، العمود %2 أصبحت %3.</translation>
    </message>
    <message>
        <source>%1 offers to have the rest solved.</source>
        <translation>يقترح %1 حلّ الباقي تلقائيًا.</translation>
    </message>
    <message>
        <source>A tie. Throw again.</source>
        <translation>تعادل. ارمِ مجددًا.</translation>
    </message>
    <message>
        <source>%1&apos;s turn.</source>
        <translation>دور %1.</translation>
    </message>
    <message>
        <source>Throw with a digit: %1.</source>
        <extracomment>%1 is a list such as &quot;1 Rock, 2 Paper and 3 Scissors&quot;.</extracomment>
        <translation>اختر رميتك برقم: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Your jottings are gone, and some digits are hidden for %n second(s).</source>
        <translation>
            <numerusform>مُحيت ملاحظاتك، وبعض الأرقام محجوبة لمدة %n ثانية.</numerusform>
            <numerusform>مُحيت ملاحظاتك، وبعض الأرقام محجوبة لمدة ثانية واحدة.</numerusform>
            <numerusform>مُحيت ملاحظاتك، وبعض الأرقام محجوبة لمدة ثانيتين.</numerusform>
            <numerusform>مُحيت ملاحظاتك، وبعض الأرقام محجوبة لمدة %n ثوانٍ.</numerusform>
            <numerusform>مُحيت ملاحظاتك، وبعض الأرقام محجوبة لمدة %n ثانية.</numerusform>
            <numerusform>مُحيت ملاحظاتك، وبعض الأرقام محجوبة لمدة %n ثانية.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They can copy from your board for %n second(s).</source>
        <translation>
            <numerusform>يمكن للخصم النسخ من لوحتك لمدة %n ثانية.</numerusform>
            <numerusform>يمكن للخصم النسخ من لوحتك لمدة ثانية واحدة.</numerusform>
            <numerusform>يمكن للخصم النسخ من لوحتك لمدة ثانيتين.</numerusform>
            <numerusform>يمكن للخصم النسخ من لوحتك لمدة %n ثوانٍ.</numerusform>
            <numerusform>يمكن للخصم النسخ من لوحتك لمدة %n ثانية.</numerusform>
            <numerusform>يمكن للخصم النسخ من لوحتك لمدة %n ثانية.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your board has turned, and is blurred for %n second(s).</source>
        <translation>
            <numerusform>دارت لوحتك، وهي مشوشة لمدة %n ثانية.</numerusform>
            <numerusform>دارت لوحتك، وهي مشوشة لمدة ثانية واحدة.</numerusform>
            <numerusform>دارت لوحتك، وهي مشوشة لمدة ثانيتين.</numerusform>
            <numerusform>دارت لوحتك، وهي مشوشة لمدة %n ثوانٍ.</numerusform>
            <numerusform>دارت لوحتك، وهي مشوشة لمدة %n ثانية.</numerusform>
            <numerusform>دارت لوحتك، وهي مشوشة لمدة %n ثانية.</numerusform>
        </translation>
    </message>
    <message>
        <source>Against %1.</source>
        <translation>ضد %1.</translation>
    </message>
    <message>
        <source>Row %1, column %2 takes a %3.</source>
        <translation>في الصف %1، العمود %2 الرقم %3.</translation>
    </message>
    <message>
        <source>Time left: %1.</source>
        <translation>الوقت المتبقي: %1.</translation>
    </message>
    <message>
        <source>Cells to go: %1. Points: %2.</source>
        <translation>الخانات المتبقية: %1. النقاط: %2.</translation>
    </message>
    <message>
        <source>%2 has %1 to go.</source>
        <translation>المتبقي لدى %2: %1.</translation>
    </message>
</context>
<context>
    <name>ModeWording</name>
    <message>
        <source>Duel</source>
        <translation>مبارزة</translation>
    </message>
    <message>
        <source>Teams, 2v2</source>
        <translation>فرق، 2 ضد 2</translation>
    </message>
    <message>
        <source>Teams, 3v3</source>
        <translation>فرق، 3 ضد 3</translation>
    </message>
    <message>
        <source>Co-op</source>
        <translation>تعاون</translation>
    </message>
    <message>
        <source>Score attack</source>
        <translation>تحدي النقاط</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>تناوب</translation>
    </message>
    <message>
        <source>Sudokill</source>
        <translation>سودوكيل</translation>
    </message>
    <message>
        <source>Race one rival on the same puzzle</source>
        <translation>سابِق خصمًا على اللغز نفسه</translation>
    </message>
    <message>
        <source>Two or three a side, with pooled points</source>
        <translation>اثنان أو ثلاثة لكل فريق، بنقاط مشتركة</translation>
    </message>
    <message>
        <source>Up to six fill one grid together</source>
        <translation>حتى ستة لاعبين يملؤون شبكة واحدة</translation>
    </message>
    <message>
        <source>Alone: many points in little time</source>
        <translation>وحدك: نقاط كثيرة في وقت قليل</translation>
    </message>
    <message>
        <source>Take turns on one grid, and think fast</source>
        <translation>تناوبا على شبكة واحدة، وفكّرا بسرعة</translation>
    </message>
    <message>
        <source>Leave your rival with no move</source>
        <translation>اترك خصمك بلا نقلة</translation>
    </message>
    <message>
        <source>The first to fill the grid wins. Points buy abilities.</source>
        <translation>يفوز من يملأ الشبكة أولًا. وبالنقاط تشتري القدرات.</translation>
    </message>
    <message>
        <source>Everyone has a grid, and a team shares its points. Once yours is full, help a teammate. The first team to fill every grid wins.</source>
        <translation>لكل لاعب شبكة، ونقاط الفريق مشتركة. حين تكتمل شبكتك، ساعد زميلًا. يفوز أول فريق يملأ كل شبكاته.</translation>
    </message>
    <message>
        <source>You share one grid and its jottings. There is no time limit, but a wrong digit freezes you.</source>
        <translation>تتشاركون شبكة واحدة وملاحظاتها. لا حد للوقت، لكن الرقم الخاطئ يجمّدك.</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>حجر</translation>
    </message>
    <message>
        <source>Spock</source>
        <translation>سبوك</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>ورقة</translation>
    </message>
    <message>
        <source>Lizard</source>
        <translation>سحلية</translation>
    </message>
    <message>
        <source>Scissors</source>
        <translation>مقص</translation>
    </message>
    <message>
        <source>%1 % given</source>
        <translation>المعطيات %1 %</translation>
    </message>
    <message>
        <source>Place a digit in the row or column of the last one. Any digit that does not clash will do. You lose if yours clashes, if you have no move, or if your time runs out.</source>
        <translation>ضع رقمًا في صف الرقم الأخير أو عموده. يصلح أي رقم لا يتعارض. تخسر إن تعارض رقمك أو لم تجد حركة أو نفد وقتك.</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>فرق</translation>
    </message>
    <message>
        <source>Needs a password</source>
        <translation>تتطلب كلمة مرور</translation>
    </message>
    <message>
        <source>Open to join</source>
        <translation>متاحة للانضمام</translation>
    </message>
    <message>
        <source>Full: watch</source>
        <translation>ممتلئة: شاهد</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>ممتلئة</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message numerus="yes">
        <source>A digit earns %n point(s) if the grid can still be completed, and costs %1 if not. A hint costs %2. The less time you take, the more your points are worth.</source>
        <translation>
            <numerusform>يكسبك الرقم %n نقطة إن بقي إكمال الشبكة ممكنًا، وإلا كلّفك %1. يكلّف التلميح %2. كلما أسرعت زادت قيمة نقاطك.</numerusform>
            <numerusform>يكسبك الرقم نقطة واحدة إن بقي إكمال الشبكة ممكنًا، وإلا كلّفك %1. يكلّف التلميح %2. كلما أسرعت زادت قيمة نقاطك.</numerusform>
            <numerusform>يكسبك الرقم نقطتين إن بقي إكمال الشبكة ممكنًا، وإلا كلّفك %1. يكلّف التلميح %2. كلما أسرعت زادت قيمة نقاطك.</numerusform>
            <numerusform>يكسبك الرقم %n نقاط إن بقي إكمال الشبكة ممكنًا، وإلا كلّفك %1. يكلّف التلميح %2. كلما أسرعت زادت قيمة نقاطك.</numerusform>
            <numerusform>يكسبك الرقم %n نقطة إن بقي إكمال الشبكة ممكنًا، وإلا كلّفك %1. يكلّف التلميح %2. كلما أسرعت زادت قيمة نقاطك.</numerusform>
            <numerusform>يكسبك الرقم %n نقطة إن بقي إكمال الشبكة ممكنًا، وإلا كلّفك %1. يكلّف التلميح %2. كلما أسرعت زادت قيمة نقاطك.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A digit earns %n point(s) if the grid can still be completed. Any other digit, a pass or running out of time costs %1. The less time you take, the more your points are worth; below 1 they are worth nothing.</source>
        <translation>
            <numerusform>يكسبك الرقم %n نقطة إن بقي إكمال الشبكة ممكنًا. أي رقم آخر أو التمرير أو نفاد الوقت يكلّف %1. كلما أسرعت زادت قيمة نقاطك، ولا قيمة لها تحت 1.</numerusform>
            <numerusform>يكسبك الرقم نقطة واحدة إن بقي إكمال الشبكة ممكنًا. أي رقم آخر أو التمرير أو نفاد الوقت يكلّف %1. كلما أسرعت زادت قيمة نقاطك، ولا قيمة لها تحت 1.</numerusform>
            <numerusform>يكسبك الرقم نقطتين إن بقي إكمال الشبكة ممكنًا. أي رقم آخر أو التمرير أو نفاد الوقت يكلّف %1. كلما أسرعت زادت قيمة نقاطك، ولا قيمة لها تحت 1.</numerusform>
            <numerusform>يكسبك الرقم %n نقاط إن بقي إكمال الشبكة ممكنًا. أي رقم آخر أو التمرير أو نفاد الوقت يكلّف %1. كلما أسرعت زادت قيمة نقاطك، ولا قيمة لها تحت 1.</numerusform>
            <numerusform>يكسبك الرقم %n نقطة إن بقي إكمال الشبكة ممكنًا. أي رقم آخر أو التمرير أو نفاد الوقت يكلّف %1. كلما أسرعت زادت قيمة نقاطك، ولا قيمة لها تحت 1.</numerusform>
            <numerusform>يكسبك الرقم %n نقطة إن بقي إكمال الشبكة ممكنًا. أي رقم آخر أو التمرير أو نفاد الوقت يكلّف %1. كلما أسرعت زادت قيمة نقاطك، ولا قيمة لها تحت 1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Race</source>
        <translation>سباق</translation>
    </message>
    <message>
        <source>Three to sixteen, each for themselves</source>
        <translation>من ثلاثة إلى ستة عشر، كلٌّ لنفسه</translation>
    </message>
    <message>
        <source>Fill your grid to take a place. Attacks hit whoever is just ahead of you, unless you pick another.</source>
        <translation>املأ شبكتك لتحجز مركزًا. تصيب الهجمات من يسبقك مباشرة، ما لم تختر غيره.</translation>
    </message>
</context>
<context>
    <name>MomentWording</name>
    <message>
        <source>Too few cells to tell a usual pace</source>
        <translation>الخانات لا تكفي لمعرفة الوتيرة المعتادة</translation>
    </message>
    <message>
        <source>Usual pace: %1 s a cell</source>
        <translation>الوتيرة المعتادة: %1 ث للخانة</translation>
    </message>
    <message>
        <source>Long pause</source>
        <translation>توقف طويل</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>خطأ</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>صُدّت</translation>
    </message>
    <message numerus="yes">
        <source>Gained %n point(s)</source>
        <translation>
            <numerusform>لم يكسب نقاطًا</numerusform>
            <numerusform>كسب نقطة واحدة</numerusform>
            <numerusform>كسب نقطتين</numerusform>
            <numerusform>كسب %n نقاط</numerusform>
            <numerusform>كسب %n نقطة</numerusform>
            <numerusform>كسب %n نقطة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gained %n cell(s)</source>
        <translation>
            <numerusform>لم يكسب خانات</numerusform>
            <numerusform>كسب خانة واحدة</numerusform>
            <numerusform>كسب خانتين</numerusform>
            <numerusform>كسب %n خانات</numerusform>
            <numerusform>كسب %n خانة</numerusform>
            <numerusform>كسب %n خانة</numerusform>
        </translation>
    </message>
    <message>
        <source>Took a hit</source>
        <translation>صدّ هجومًا</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>لم يلزم</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>غير معروفة</translation>
    </message>
    <message>
        <source>None</source>
        <translation>لا شيء</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>نحو %1</translation>
    </message>
    <message>
        <source>No cell was open, but the shaded ones could be narrowed down.</source>
        <translation>لم يكن ملء أي خانة ممكنًا، لكن كان يمكن تقليل احتمالات الخانات المظللة.</translation>
    </message>
    <message numerus="yes">
        <source>%n shaded cell(s) could be filled; two dots mark the easiest.</source>
        <translation>
            <numerusform>لم يكن ملء أي خانة مظللة ممكنًا.</numerusform>
            <numerusform>كان يمكن ملء خانة مظللة واحدة؛ النقطتان علامة الأسهل.</numerusform>
            <numerusform>كان يمكن ملء خانتين مظللتين؛ النقطتان علامة الأسهل.</numerusform>
            <numerusform>كان يمكن ملء %n خانات مظللة؛ النقطتان علامة الأسهل.</numerusform>
            <numerusform>كان يمكن ملء %n خانة مظللة؛ النقطتان علامة الأسهل.</numerusform>
            <numerusform>كان يمكن ملء %n خانة مظللة؛ النقطتان علامة الأسهل.</numerusform>
        </translation>
    </message>
    <message>
        <source>You spent %1 here.</source>
        <translation>قضيت %1 هنا.</translation>
    </message>
    <message>
        <source>%1 spent %2 here.</source>
        <translation>قضى %1 هنا %2.</translation>
    </message>
    <message>
        <source>A freeze or an ability was in the way for %1 of it.</source>
        <translation>أعاق تجميد أو قدرة اللعب لمدة %1 منها.</translation>
    </message>
    <message>
        <source>The next digit went into %1.</source>
        <translation>وُضع الرقم التالي في %1.</translation>
    </message>
    <message>
        <source>The %1 in %2 was wrong, and cost a freeze of %3.</source>
        <translation>كان الرقم %1 في %2 خاطئًا، وكلّف تجميدًا لمدة %3.</translation>
    </message>
    <message>
        <source>%1 used %2.</source>
        <extracomment>%1 is a player and %2 an ability.</extracomment>
        <translation>استخدم %1 قدرة %2.</translation>
    </message>
    <message>
        <source>A shield blocked it.</source>
        <translation>صدّها درع.</translation>
    </message>
    <message>
        <source>It absorbed the next attack.</source>
        <translation>صدّت الهجوم التالي.</translation>
    </message>
    <message>
        <source>No attack followed.</source>
        <translation>لم يتبعها أي هجوم.</translation>
    </message>
    <message numerus="yes">
        <source>It added %n point(s).</source>
        <translation>
            <numerusform>لم تُضف نقاطًا.</numerusform>
            <numerusform>أضافت نقطة واحدة.</numerusform>
            <numerusform>أضافت نقطتين.</numerusform>
            <numerusform>أضافت %n نقاط.</numerusform>
            <numerusform>أضافت %n نقطة.</numerusform>
            <numerusform>أضافت %n نقطة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It filled %n cell(s).</source>
        <translation>
            <numerusform>لم تملأ أي خانة.</numerusform>
            <numerusform>ملأت خانة واحدة.</numerusform>
            <numerusform>ملأت خانتين.</numerusform>
            <numerusform>ملأت %n خانات.</numerusform>
            <numerusform>ملأت %n خانة.</numerusform>
            <numerusform>ملأت %n خانة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It wiped %n jotting(s).</source>
        <translation>
            <numerusform>لم تمحُ أي ملاحظة.</numerusform>
            <numerusform>محت ملاحظة واحدة.</numerusform>
            <numerusform>محت ملاحظتين.</numerusform>
            <numerusform>محت %n ملاحظات.</numerusform>
            <numerusform>محت %n ملاحظة.</numerusform>
            <numerusform>محت %n ملاحظة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It refused %n move(s).</source>
        <translation>
            <numerusform>لم تمنع أي نقلة.</numerusform>
            <numerusform>منعت نقلة واحدة.</numerusform>
            <numerusform>منعت نقلتين.</numerusform>
            <numerusform>منعت %n نقلات.</numerusform>
            <numerusform>منعت %n نقلة.</numerusform>
            <numerusform>منعت %n نقلة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In the next %1, %2 filled %n cell(s).</source>
        <translation>
            <numerusform>خلال %1 بعدها، لم يملأ %2 أي خانة.</numerusform>
            <numerusform>خلال %1 بعدها، ملأ %2 خانة واحدة.</numerusform>
            <numerusform>خلال %1 بعدها، ملأ %2 خانتين.</numerusform>
            <numerusform>خلال %1 بعدها، ملأ %2 ما مجموعه %n خانات.</numerusform>
            <numerusform>خلال %1 بعدها، ملأ %2 ما مجموعه %n خانة.</numerusform>
            <numerusform>خلال %1 بعدها، ملأ %2 ما مجموعه %n خانة.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is the usual pace.</source>
        <translation>هذه هي الوتيرة المعتادة.</translation>
    </message>
    <message>
        <source>That is about %1 behind the usual pace.</source>
        <translation>هذا أبطأ من الوتيرة المعتادة بنحو %1.</translation>
    </message>
    <message>
        <source>That is about %1 ahead of the usual pace.</source>
        <translation>هذا أسرع من الوتيرة المعتادة بنحو %1.</translation>
    </message>
    <message>
        <source>Another ability shares this time.</source>
        <translation>تزامنت معها قدرة أخرى.</translation>
    </message>
    <message>
        <source>At the usual pace, such a position takes about %1.</source>
        <translation>بالوتيرة المعتادة، يستغرق وضع كهذا نحو %1.</translation>
    </message>
</context>
<context>
    <name>OrganiserCards</name>
    <message>
        <source>Remove whom?</source>
        <translation>من تريد إزالته؟</translation>
    </message>
    <message>
        <source>Remove them?</source>
        <translation>هل تزيله؟</translation>
    </message>
    <message>
        <source>%1 loses the matches that they have not played, and cannot come back.</source>
        <translation>يخسر %1 المباريات التي لم يلعبها، ولا يمكنه العودة.</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>أبقِه</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>Correct which result?</source>
        <translation>أي نتيجة تصحّح؟</translation>
    </message>
    <message>
        <source>Strike it out</source>
        <translation>اشطبها</translation>
    </message>
    <message>
        <source>Play it again</source>
        <translation>أعد لعبها</translation>
    </message>
    <message>
        <source>The right result</source>
        <translation>النتيجة الصحيحة</translation>
    </message>
    <message>
        <source>End it now?</source>
        <translation>هل تنهيها الآن؟</translation>
    </message>
    <message>
        <source>Running matches still count. After them the standings are final.</source>
        <translation>تُحتسب المباريات الجارية، وبعدها يصبح الترتيب نهائيًا.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>واصل اللعب</translation>
    </message>
    <message>
        <source>End the tournament</source>
        <translation>أنهِ البطولة</translation>
    </message>
</context>
<context>
    <name>OutcomeWording</name>
    <message>
        <source>%1&apos;s team</source>
        <translation>فريق %1</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>بلا نتيجة</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>تم الحل!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>لقد فزت!</translation>
    </message>
    <message>
        <source>You lose</source>
        <translation>لقد خسرت</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>فاز %1</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>Solved in %1</source>
        <translation>تم الحل في %1</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>النتيجة: %1</translation>
    </message>
    <message>
        <source>Your team wins!</source>
        <translation>فاز فريقك!</translation>
    </message>
    <message>
        <source>%1 resigned after %2.</source>
        <translation>استسلم %1 بعد %2.</translation>
    </message>
    <message>
        <source>Given up after %1.</source>
        <translation>تم الاستسلام بعد %1.</translation>
    </message>
    <message>
        <source>%1 left after %2.</source>
        <translation>غادر %1 بعد %2.</translation>
    </message>
    <message>
        <source>Broken off after %1.</source>
        <translation>توقف اللعب بعد %1.</translation>
    </message>
    <message>
        <source>%1 placed a digit that clashed.</source>
        <translation>وضع %1 رقمًا متعارضًا.</translation>
    </message>
    <message>
        <source>%1 was left with no move.</source>
        <translation>بقي %1 بلا نقلة.</translation>
    </message>
    <message>
        <source>The games disagreed about the match, so it does not count.</source>
        <translation>اختلفت نسخ اللعبة بشأن المباراة، لذا لن تُحتسب.</translation>
    </message>
    <message>
        <source>Ended by Solve after %1, so it sets no record.</source>
        <translation>انتهت بالحل التلقائي بعد %1، فلا تسجّل رقمًا قياسيًا.</translation>
    </message>
    <message>
        <source>You filled the grid together.</source>
        <translation>ملأتم الشبكة معًا.</translation>
    </message>
    <message>
        <source>The grid was full after %1.</source>
        <translation>اكتملت الشبكة بعد %1.</translation>
    </message>
    <message>
        <source>The scores are equal.</source>
        <translation>النتيجتان متساويتان.</translation>
    </message>
    <message>
        <source>The grid is full, and nobody was trapped.</source>
        <translation>اكتملت الشبكة، ولم يقع أحد في الفخ.</translation>
    </message>
    <message>
        <source>The grid is full, and %1 has the higher score.</source>
        <translation>اكتملت الشبكة، وحقق %1 النتيجة الأعلى.</translation>
    </message>
    <message>
        <source>%1 filled every grid first, in %2.</source>
        <translation>ملأ %1 كل شبكاته أولًا، في %2.</translation>
    </message>
    <message>
        <source>%1 filled the grid first, in %2.</source>
        <translation>ملأ %1 الشبكة أولًا، في %2.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>نفد وقت %1.</translation>
    </message>
    <message>
        <source>It was not played to its end.</source>
        <translation>لم تُلعب حتى النهاية.</translation>
    </message>
    <message>
        <source>Time ran out with points, cells and mistakes all level.</source>
        <translation>انتهى الوقت بالتعادل في النقاط والخانات والأخطاء.</translation>
    </message>
    <message>
        <source>Time ran out, and %1 had more points.</source>
        <translation>انتهى الوقت، وتفوّق %1 بالنقاط.</translation>
    </message>
    <message>
        <source>Time ran out level on points, and %1 had filled more cells.</source>
        <translation>انتهى الوقت بالتعادل في النقاط، وملأ %1 خانات أكثر.</translation>
    </message>
    <message>
        <source>Time ran out level on points and cells, and %1 had made fewer mistakes.</source>
        <translation>انتهى الوقت بالتعادل في النقاط والخانات، وكانت أخطاء %1 أقل.</translation>
    </message>
    <message>
        <source>%1 won at time-out</source>
        <translation>فاز %1 عند انتهاء الوقت</translation>
    </message>
    <message>
        <source>%1 resigned</source>
        <translation>استسلم %1</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>غادر %1</translation>
    </message>
    <message>
        <source>%1 won in %2</source>
        <translation>فاز %1 في %2</translation>
    </message>
    <message>
        <source>Time ran out with both sides level.</source>
        <translation>انتهى الوقت والطرفان متعادلان.</translation>
    </message>
    <message>
        <source>Time ran out, and %1 had filled more cells.</source>
        <translation>انتهى الوقت، وكانت خانات %1 المملوءة أكثر.</translation>
    </message>
    <message>
        <source>Time ran out, and %1 had made fewer mistakes.</source>
        <translation>انتهى الوقت، وكانت أخطاء %1 أقل.</translation>
    </message>
    <message>
        <source>Time ran out, and %1 was further along. Each mistake counts as a cell less.</source>
        <translation>انتهى الوقت، وكان %1 أكثر تقدمًا. كل خطأ يُنقص خانة.</translation>
    </message>
</context>
<context>
    <name>PartyWording</name>
    <message>
        <source>Bye</source>
        <translation>إعفاء</translation>
    </message>
    <message>
        <source>playing</source>
        <translation>يلعب</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>حلبة</translation>
    </message>
    <message>
        <source>Knockout</source>
        <translation>تصفيات</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>دوري</translation>
    </message>
    <message>
        <source>Play as often as you can until time is up. People may come and go.</source>
        <translation>العب قدر ما تستطيع حتى ينتهي الوقت. الدخول والخروج متاحان.</translation>
    </message>
    <message>
        <source>Winners go on to the next round, until one is left.</source>
        <translation>يتأهل الفائزون إلى الدور التالي حتى يبقى واحد.</translation>
    </message>
    <message>
        <source>Everyone plays everyone once. Best for a small group.</source>
        <translation>يلعب الجميع ضد الجميع مرة واحدة. يناسب مجموعة صغيرة.</translation>
    </message>
    <message>
        <source>%1&apos;s arena</source>
        <translation>حلبة %1</translation>
    </message>
    <message>
        <source>%1&apos;s knockout</source>
        <translation>تصفيات %1</translation>
    </message>
    <message>
        <source>%1&apos;s round robin</source>
        <translation>دوري %1</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>بطولة</translation>
    </message>
    <message>
        <source>The tournament is over.</source>
        <translation>انتهت البطولة.</translation>
    </message>
    <message>
        <source>A tournament is about to start. Entrants: %1</source>
        <translation>توشك بطولة أن تبدأ. المشاركون: %1</translation>
    </message>
    <message>
        <source>A tournament is under way. Entrants: %1</source>
        <translation>هناك بطولة جارية. المشاركون: %1</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>النهائي</translation>
    </message>
    <message>
        <source>Semi-finals</source>
        <translation>نصف النهائي</translation>
    </message>
    <message>
        <source>Quarter-finals</source>
        <translation>ربع النهائي</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>الدور %1</translation>
    </message>
    <message>
        <source>Entrants: %1</source>
        <translation>المشاركون: %1</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>متوقفة مؤقتًا</translation>
    </message>
    <message>
        <source>Last matches</source>
        <translation>المباريات الأخيرة</translation>
    </message>
    <message>
        <source>Final standings</source>
        <translation>الترتيب النهائي</translation>
    </message>
    <message>
        <source>Arena ends in</source>
        <translation>تنتهي الحلبة بعد</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>الدور %1 من %2</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>جارٍ الاتصال…</translation>
    </message>
    <message>
        <source>The organiser&apos;s game is not answering. The tournament goes on when it is back.</source>
        <translation>لعبة المنظّم لا تستجيب. تستمر البطولة عند عودتها.</translation>
    </message>
    <message>
        <source>You are watching. Press Join to play.</source>
        <translation>أنت تشاهد. اضغط «انضم» لتلعب.</translation>
    </message>
    <message>
        <source>You are in. Once the tournament starts, your matches open by themselves.</source>
        <translation>أنت مشارك. عندما تبدأ البطولة تُفتح مبارياتك تلقائيًا.</translation>
    </message>
    <message>
        <source>You have no more matches. Stay to see who wins.</source>
        <translation>لم تبقَ لك مباريات. ابقَ لترى من يفوز.</translation>
    </message>
    <message>
        <source>The organiser has paused the tournament.</source>
        <translation>أوقف المنظّم البطولة مؤقتًا.</translation>
    </message>
    <message>
        <source>The last matches are being played.</source>
        <translation>تُلعب المباريات الأخيرة الآن.</translation>
    </message>
    <message>
        <source>You have won the tournament!</source>
        <translation>لقد فزت بالبطولة!</translation>
    </message>
    <message>
        <source>%1 has won the tournament!</source>
        <translation>فاز %1 بالبطولة!</translation>
    </message>
    <message>
        <source>%1 has won. You took place %2 of %3.</source>
        <translation>فاز %1. مركزك %2 من %3.</translation>
    </message>
    <message>
        <source>You are through. Your next opponent is not decided yet.</source>
        <translation>تأهلت. لم يتحدد خصمك التالي بعد.</translation>
    </message>
    <message>
        <source>Your next match opens by itself as soon as an opponent is free.</source>
        <translation>تُفتح مباراتك التالية تلقائيًا حين يتفرغ خصم.</translation>
    </message>
    <message>
        <source>Waiting for %1, who is not here. If they stay away, you win.</source>
        <translation>في انتظار %1، وهو غائب. إن لم يحضر تفوز.</translation>
    </message>
    <message>
        <source>Next you play %1, who is still in a match.</source>
        <translation>خصمك التالي %1، وما زال في مباراة.</translation>
    </message>
    <message>
        <source>Next you play %1. The match opens by itself.</source>
        <translation>خصمك التالي %1. تُفتح المباراة تلقائيًا.</translation>
    </message>
    <message>
        <source>%2 has won %1 in a row</source>
        <translation>انتصارات %2 المتتالية: %1</translation>
    </message>
    <message>
        <source>not here</source>
        <translation>غائب</translation>
    </message>
    <message>
        <source>has left</source>
        <translation>غادر</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>أُزيل</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 ضد %2</translation>
    </message>
    <message>
        <source>Being played</source>
        <translation>جارية</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>لم تُلعب بعد</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>Both lost</source>
        <translation>خسر الاثنان</translation>
    </message>
    <message>
        <source>%1 won by walkover</source>
        <translation>فاز %1 بالغياب</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>فاز %1</translation>
    </message>
    <message>
        <source>Place %1: %2. Points: %3</source>
        <translation>المركز %1: %2. النقاط: %3</translation>
    </message>
    <message>
        <source>Whoever lost to the winner ranks first in their round.</source>
        <translation>من خسر أمام البطل يتقدم على من خرج في دوره.</translation>
    </message>
    <message>
        <source>Quicker players get more cells to fill, so anyone can win.</source>
        <translation>يملأ الأسرع خانات أكثر، فيمكن لأي أحد أن يفوز.</translation>
    </message>
    <message>
        <source>Everyone nearby is invited. Start it once all are here.</source>
        <translation>كل من حولك مدعوّ. ابدأها عندما يحضر الجميع.</translation>
    </message>
    <message>
        <source>It began without you, so you are watching. You can join the next one.</source>
        <translation>بدأت من دونك، لذا أنت تشاهد. يمكنك الانضمام إلى التالية.</translation>
    </message>
    <message>
        <source>%1 has a minute to come back</source>
        <translation>أمام %1 دقيقة للعودة</translation>
    </message>
</context>
<context>
    <name>PlaceWording</name>
    <message>
        <source>Place %1 of %2</source>
        <translation>المركز %1 من %2</translation>
    </message>
    <message>
        <source>You dropped out</source>
        <translation>انسحبت</translation>
    </message>
    <message>
        <source>%1. Now you watch the others.</source>
        <translation>%1. أنت الآن تشاهد الآخرين.</translation>
    </message>
    <message>
        <source>Everyone else dropped out.</source>
        <translation>انسحب الآخرون جميعًا.</translation>
    </message>
</context>
<context>
    <name>PlayRows</name>
    <message>
        <source>Challenge</source>
        <translation>تحدَّ</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>غير متصل</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>خيارات</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>اقرأ</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>اكتب</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message numerus="yes">
        <source>%n new message(s)</source>
        <translation>
            <numerusform>رسائل جديدة: %n</numerusform>
            <numerusform>رسائل جديدة: %n</numerusform>
            <numerusform>رسائل جديدة: %n</numerusform>
            <numerusform>رسائل جديدة: %n</numerusform>
            <numerusform>رسائل جديدة: %n</numerusform>
            <numerusform>رسائل جديدة: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>muted</source>
        <translation>مكتوم</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>شاهد</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>انضم</translation>
    </message>
    <message numerus="yes">
        <source>%n free seat(s)</source>
        <translation>
            <numerusform>مقاعد شاغرة: %n</numerusform>
            <numerusform>مقاعد شاغرة: %n</numerusform>
            <numerusform>مقاعد شاغرة: %n</numerusform>
            <numerusform>مقاعد شاغرة: %n</numerusform>
            <numerusform>مقاعد شاغرة: %n</numerusform>
            <numerusform>مقاعد شاغرة: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>no free seat</source>
        <translation>لا مقعد شاغر</translation>
    </message>
    <message>
        <source>password</source>
        <translation>كلمة مرور</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>متاح</translation>
    </message>
    <message>
        <source>Practising</source>
        <translation>يتدرّب</translation>
    </message>
    <message>
        <source>Playing alone</source>
        <translation>يلعب وحده</translation>
    </message>
    <message>
        <source>In a room</source>
        <translation>في غرفة</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>يلعب</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>بعيد</translation>
    </message>
    <message>
        <source>level at %1 to %2</source>
        <translation>تعادل %1 إلى %2</translation>
    </message>
    <message>
        <source>you lead %1 to %2</source>
        <translation>تتقدم %1 إلى %2</translation>
    </message>
    <message>
        <source>you trail %1 to %2</source>
        <translation>تتأخر %1 إلى %2</translation>
    </message>
    <message>
        <source>Lobby: %1</source>
        <translation>الردهة: %1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>افتح</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>اللاعبون: %n</numerusform>
            <numerusform>اللاعبون: %n</numerusform>
            <numerusform>اللاعبون: %n</numerusform>
            <numerusform>اللاعبون: %n</numerusform>
            <numerusform>اللاعبون: %n</numerusform>
            <numerusform>اللاعبون: %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayerText</name>
    <message>
        <source>Your rating will be lost when you quit.</source>
        <translation>ستفقد تصنيفك عند الخروج من اللعبة.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>الملف %1 تالف.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>الملف %1 فارغ.</translation>
    </message>
    <message>
        <source>%1 is damaged at line %2: %3.</source>
        <translation>الملف %1 تالف في السطر %2: %3.</translation>
    </message>
    <message>
        <source>%1 is from a newer SudoDuel.</source>
        <translation>الملف %1 من إصدار أحدث من SudoDuel.</translation>
    </message>
    <message>
        <source>It was set aside as %1.</source>
        <translation>نُحّي جانبًا باسم %1.</translation>
    </message>
    <message>
        <source>Another SudoDuel is using this data folder, so you play as a newcomer.</source>
        <translation>تستخدم نسخة أخرى من SudoDuel مجلد البيانات هذا، لذا تلعب كلاعب جديد.</translation>
    </message>
    <message>
        <source>It holds your identity. Restore it from a backup, or move it away to start again with a new rating.</source>
        <translation>إنه يحوي هويتك. استعده من نسخة احتياطية، أو انقله لتبدأ من جديد بتصنيف جديد.</translation>
    </message>
    <message>
        <source>Lobbies that you have used may not be recognised.</source>
        <translation>قد لا يُتعرَّف على الردهات التي استخدمتها.</translation>
    </message>
    <message>
        <source>The result in it cannot be sent to its lobby.</source>
        <translation>لا يمكن إرسال النتيجة التي فيه إلى ردهتها.</translation>
    </message>
    <message>
        <source>The result is lost if you quit before the lobby has it.</source>
        <translation>تضيع النتيجة إن خرجت قبل أن تصل إلى الردهة.</translation>
    </message>
</context>
<context>
    <name>PrintText</name>
    <message>
        <source>No single solution</source>
        <translation>لا حل وحيدًا له</translation>
    </message>
    <message>
        <source>A PDF holds at most %1 puzzles.</source>
        <translation>الحد الأقصى للألغاز في ملف PDF هو %1.</translation>
    </message>
    <message>
        <source>Not graded</source>
        <translation>غير مصنَّف</translation>
    </message>
</context>
<context>
    <name>ProgressWording</name>
    <message>
        <source>%1 s</source>
        <translation>%1 ث</translation>
    </message>
    <message>
        <source>About %1 a cell</source>
        <translation>نحو %1 للخانة</translation>
    </message>
    <message>
        <source>No pace yet</source>
        <translation>لا وتيرة بعد</translation>
    </message>
    <message>
        <source>Won %1, lost %2, drawn %3</source>
        <translation>فوز %1، خسارة %2، تعادل %3</translation>
    </message>
    <message>
        <source>Won %1, lost %2</source>
        <translation>فوز %1، خسارة %2</translation>
    </message>
    <message>
        <source>Rival %1 of %2</source>
        <translation>المنافس %1 من %2</translation>
    </message>
    <message>
        <source>First beat %1</source>
        <translation>اهزم أولًا %1</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>لم يُلعب بعد</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>It shows you digits on your rival&apos;s board, for you to copy.</source>
        <translation>يريك أرقامًا من لوحة منافسك لتنسخها.</translation>
    </message>
    <message>
        <source>It turns your rival&apos;s board on its side.</source>
        <translation>يدير لوحة منافسك على جانبها.</translation>
    </message>
    <message>
        <source>It hides a line of your rival&apos;s board.</source>
        <translation>يخفي خطًا من لوحة منافسك.</translation>
    </message>
    <message>
        <source>Don&apos;t guess</source>
        <translation>لا تخمّن</translation>
    </message>
    <message>
        <source>Hold on</source>
        <translation>انتظر قليلًا</translation>
    </message>
    <message>
        <source>The rest is hidden. The time left is shown under your board.</source>
        <translation>الباقي مخفي. الوقت المتبقي ظاهر تحت لوحتك.</translation>
    </message>
    <message>
        <source>Try this first. Then you can fill the rest.</source>
        <translation>جرّب هذا أولًا، ثم املأ الباقي.</translation>
    </message>
    <message>
        <source>Place a digit</source>
        <translation>ضع رقمًا</translation>
    </message>
    <message>
        <source>Every row, column and box needs each digit from 1 to 9 once.</source>
        <translation>يحتاج كل صف وعمود ومربع كل رقم من 1 إلى 9 مرة واحدة.</translation>
    </message>
    <message>
        <source>Jot a note</source>
        <translation>دوّن ملاحظة</translation>
    </message>
    <message>
        <source>Well done! When you are not sure of a digit, jot it down small.</source>
        <translation>أحسنت! إن لم تتأكد من رقم فدوّنه صغيرًا.</translation>
    </message>
    <message>
        <source>Earn points</source>
        <translation>اكسب نقاطًا</translation>
    </message>
    <message>
        <source>Each right digit earns points, and points buy abilities.</source>
        <translation>كل رقم صحيح يكسبك نقاطًا، والنقاط تشتري القدرات.</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>استخدم %1</translation>
    </message>
    <message>
        <source>Your turn to find one</source>
        <translation>دورك في البحث</translation>
    </message>
    <message>
        <source>Abilities rest after use. Now find a row, column or box with one gap, and fill it.</source>
        <translation>ترتاح القدرات بعد استخدامها. ابحث الآن عن صف أو عمود أو مربع فيه فراغ واحد واملأه.</translation>
    </message>
    <message>
        <source>Take a hit</source>
        <translation>تلقَّ ضربة</translation>
    </message>
    <message>
        <source>Rivals hit back! %1 hides a line of your grid for a while. Fill another cell.</source>
        <translation>المنافسون يردّون! %1 يخفي خطًا من شبكتك لبعض الوقت. املأ خانة أخرى.</translation>
    </message>
    <message>
        <source>Race to the end</source>
        <translation>سابق حتى النهاية</translation>
    </message>
    <message>
        <source>Press %1, or click the marked card.</source>
        <translation>اضغط %1 أو انقر البطاقة المحددة.</translation>
    </message>
    <message>
        <source>Digits are only notes while Jot is on. Press %1, or click the switch.</source>
        <translation>الأرقام مجرد ملاحظات ما دام التدوين مفعّلًا. اضغط %1 أو انقر المفتاح.</translation>
    </message>
    <message>
        <source>Click the marked cell in row %1, column %2, or move there with %3.</source>
        <translation>انقر الخانة المحددة في الصف %1، العمود %2، أو انتقل إليها بـ %3.</translation>
    </message>
    <message>
        <source>the left stick</source>
        <translation>العصا اليسرى</translation>
    </message>
    <message>
        <source>This row lacks only the %1.</source>
        <translation>ينقص هذا الصف %1 فقط.</translation>
    </message>
    <message>
        <source>This column lacks only the %1.</source>
        <translation>ينقص هذا العمود %1 فقط.</translation>
    </message>
    <message>
        <source>This box lacks only the %1.</source>
        <translation>ينقص هذا المربع %1 فقط.</translation>
    </message>
    <message>
        <source>Press %1+%2, or right-click the %3 on the keypad.</source>
        <translation>اضغط %1+%2 أو انقر نقرة يمنى على %3 في لوحة الأرقام.</translation>
    </message>
    <message>
        <source>Press %1, or click it on the keypad.</source>
        <translation>اضغط %1 أو انقره في لوحة الأرقام.</translation>
    </message>
    <message>
        <source>hold %1, point the stick at the %2, and let go</source>
        <translation>اضغط مطولًا على %1، وجّه العصا إلى %2، ثم أفلت</translation>
    </message>
    <message>
        <source>Controller: %1.</source>
        <translation>يد التحكم: %1.</translation>
    </message>
    <message>
        <source>The first to fill the grid wins. Here the clock waits for you.</source>
        <translation>يفوز من يملأ الشبكة أولًا. الساعة هنا تنتظرك.</translation>
    </message>
    <message>
        <source>A wrong digit sets your progress back, and freezes you for longer each time.</source>
        <translation>الرقم الخاطئ يؤخّر تقدّمك ويجمّدك مدة أطول كل مرة.</translation>
    </message>
</context>
<context>
    <name>PuzzleText</name>
    <message>
        <source>This is a replay, not a puzzle.</source>
        <translation>هذا تسجيل مباراة، وليس لغزًا.</translation>
    </message>
    <message>
        <source>This is not a text file. Save or copy the puzzle as text or CSV.</source>
        <translation>هذا ليس ملفًا نصيًا. احفظ اللغز أو انسخه نصًا أو بصيغة CSV.</translation>
    </message>
    <message>
        <source>No Sudoku was found. Give 81 cells on one line, or nine rows of nine.</source>
        <translation>لم يُعثر على سودوكو. أدخل 81 خانة في سطر واحد، أو تسعة صفوف من تسع خانات.</translation>
    </message>
    <message>
        <source>The clues clash: %1 and %2 are both %3.</source>
        <translation>المعطيات متعارضة: الخانتان %1 و%2 تحملان الرقم %3.</translation>
    </message>
    <message>
        <source>The time limit must be more than 0 and at most 24 hours.</source>
        <translation>يجب أن يزيد الوقت المحدد على 0 وألا يتجاوز 24 ساعة.</translation>
    </message>
    <message>
        <source>A seat&apos;s puzzle is not in the list of puzzles.</source>
        <translation>لغز أحد المقاعد ليس في قائمة الألغاز.</translation>
    </message>
    <message>
        <source>The puzzle has no solution. Check it for a mistyped clue.</source>
        <translation>ليس للغز حل. ابحث فيه عن معطى كُتب خطأً.</translation>
    </message>
    <message>
        <source>The puzzle has more than one solution. Check it for a missing clue.</source>
        <translation>للغز أكثر من حل. ابحث فيه عن معطى ناقص.</translation>
    </message>
    <message>
        <source>The puzzle is already solved.</source>
        <translation>اللغز محلول بالفعل.</translation>
    </message>
    <message>
        <source>The JSON is damaged: %1.</source>
        <translation>بيانات JSON تالفة: %1.</translation>
    </message>
    <message>
        <source>Item %1 of &quot;cells&quot; needs a position from 0 to 8, &quot;fixed&quot;, and digits as its value and earmarks.</source>
        <translation>يحتاج العنصر %1 من &quot;cells&quot; إلى position من 0 إلى 8، وإلى &quot;fixed&quot;، وإلى أرقام في value وearmarks.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a digit nor a blank.</source>
        <translation>الرمز &quot;%1&quot; ليس رقمًا ولا فراغًا.</translation>
    </message>
    <message>
        <source>This puzzle has %1 cells, not 81.</source>
        <translation>عدد خانات هذا اللغز %1، وليس 81.</translation>
    </message>
    <message>
        <source>A spreadsheet has rounded this puzzle to a number. Save its column as text.</source>
        <translation>قرّب برنامج جداول هذا اللغز إلى عدد. احفظ عموده بصيغة نص.</translation>
    </message>
    <message>
        <source>This is %1, which SudoDuel does not play.</source>
        <translation>هذا %1، ولا تدعمه SudoDuel.</translation>
    </message>
    <message>
        <source>This grid is %1 columns wide, not nine.</source>
        <translation>عدد أعمدة هذه الشبكة %1، وليس تسعة.</translation>
    </message>
    <message>
        <source>It is unclear which blank rows belong to this grid. Write 0 in their cells.</source>
        <translation>لا يتضح أي الصفوف الفارغة يتبع هذه الشبكة. اكتب 0 في خاناتها.</translation>
    </message>
    <message>
        <source>A grid needs nine rows, but %1 start here.</source>
        <translation>تحتاج الشبكة إلى تسعة صفوف، لكن عدد ما يبدأ هنا %1.</translation>
    </message>
    <message>
        <source>a Killer Sudoku</source>
        <translation>لغز سودوكو القاتل</translation>
    </message>
    <message>
        <source>a Jigsaw Sudoku</source>
        <translation>لغز سودوكو غير منتظم</translation>
    </message>
    <message>
        <source>a diagonal Sudoku (Sudoku X)</source>
        <translation>لغز سودوكو قطري (سودوكو X)</translation>
    </message>
    <message>
        <source>a Sudoku with %1×%2 boxes</source>
        <translation>لغز سودوكو بمربعات %1×%2</translation>
    </message>
    <message>
        <source>This is Solo&apos;s random seed. Copy the game&apos;s specific id instead.</source>
        <translation>هذه بذرة Solo العشوائية. انسخ معرّف اللعبة المحدد بدلًا منها.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no meaning in a Solo id.</source>
        <translation>لا معنى للرمز &quot;%1&quot; في معرّف Solo.</translation>
    </message>
    <message>
        <source>This row has %1 cells, not nine.</source>
        <translation>عدد خانات هذا الصف %1، وليس تسعًا.</translation>
    </message>
    <message>
        <source>This line interrupts a grid, and is not a row of nine cells.</source>
        <translation>هذا السطر يقطع شبكة، وليس صفًا من تسع خانات.</translation>
    </message>
    <message>
        <source>This line is longer than the limit of %1 characters.</source>
        <translation>هذا السطر يتجاوز الحد الأقصى للأحرف، وهو %1.</translation>
    </message>
    <message>
        <source>Pencil marks must be nine groups of digits, parted by commas.</source>
        <translation>يجب أن تكون الملاحظات تسع مجموعات من الأرقام، تفصل بينها فواصل.</translation>
    </message>
    <message>
        <source>This game&apos;s data is not one puzzle.</source>
        <translation>بيانات هذه اللعبة ليست لغزًا واحدًا.</translation>
    </message>
    <message>
        <source>The data for %1 is damaged.</source>
        <translation>بيانات %1 تالفة.</translation>
    </message>
    <message>
        <source>KSudoku&apos;s %1 variant</source>
        <translation>لغز من نوع %1 في KSudoku</translation>
    </message>
    <message>
        <source>a %1×%1 Sudoku</source>
        <translation>لغز سودوكو %1×%1</translation>
    </message>
    <message>
        <source>The values must be 81 letters from b to j, or underscores.</source>
        <translation>يجب أن تكون القيم 81 حرفًا من b إلى j، أو شرطات سفلية.</translation>
    </message>
    <message>
        <source>This move is in no cell of the grid.</source>
        <translation>هذه النقلة ليست في أي خانة من الشبكة.</translation>
    </message>
    <message>
        <source>This XML is neither OpenSudoku&apos;s nor KSudoku&apos;s.</source>
        <translation>ملف XML هذا ليس بصيغة OpenSudoku ولا KSudoku.</translation>
    </message>
    <message>
        <source>The XML is damaged: %1</source>
        <translation>بيانات XML تالفة: %1</translation>
    </message>
    <message>
        <source>The clues clash: %1 break a rule.</source>
        <translation>المعطيات متعارضة: في %1 مخالفة لإحدى القواعد.</translation>
    </message>
    <message>
        <source>The puzzle has no solution. Check it for a mistyped total or tank.</source>
        <translation>ليس للغز حل. ابحث فيه عن مجموع أو حوض كُتب خطأً.</translation>
    </message>
    <message>
        <source>The puzzle has more than one solution. Check it for a mistyped total or tank.</source>
        <translation>للغز أكثر من حل. ابحث فيه عن مجموع أو حوض كُتب خطأً.</translation>
    </message>
    <message>
        <source>This is a Binairo, but a Sudoku is needed here.</source>
        <translation>هذا لغز بينايرو، لكن المطلوب هنا سودوكو.</translation>
    </message>
    <message>
        <source>This is an Aquarium, but a Sudoku is needed here.</source>
        <translation>هذا لغز أكواريوم، لكن المطلوب هنا سودوكو.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands where a total should be.</source>
        <translation>ورد &quot;%1&quot; حيث يجب أن يكون مجموع.</translation>
    </message>
    <message>
        <source>The total %1 is larger than the side of the grid, which is %2.</source>
        <translation>المجموع %1 أكبر من طول ضلع الشبكة، وهو %2.</translation>
    </message>
    <message numerus="yes">
        <source>This row has %n tank label(s) after its total, but the grid is %1 wide.</source>
        <translation>
            <numerusform>ليس في هذا الصف رموز أحواض بعد مجموعه، لكن عرض الشبكة %1.</numerusform>
            <numerusform>في هذا الصف رمز حوض واحد بعد مجموعه، لكن عرض الشبكة %1.</numerusform>
            <numerusform>في هذا الصف رمزا حوض بعد مجموعه، لكن عرض الشبكة %1.</numerusform>
            <numerusform>في هذا الصف %n رموز أحواض بعد مجموعه، لكن عرض الشبكة %1.</numerusform>
            <numerusform>في هذا الصف %n رمز حوض بعد مجموعه، لكن عرض الشبكة %1.</numerusform>
            <numerusform>في هذا الصف %n رمز حوض بعد مجموعه، لكن عرض الشبكة %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The columns&apos; totals must come before the first row.</source>
        <translation>يجب أن تأتي مجاميع الأعمدة قبل الصف الأول.</translation>
    </message>
    <message numerus="yes">
        <source>This line has %n column total(s), but the grid is %1 wide.</source>
        <translation>
            <numerusform>ليس في هذا السطر مجاميع أعمدة، لكن عرض الشبكة %1.</numerusform>
            <numerusform>في هذا السطر مجموع عمود واحد، لكن عرض الشبكة %1.</numerusform>
            <numerusform>في هذا السطر مجموعا عمودين، لكن عرض الشبكة %1.</numerusform>
            <numerusform>في هذا السطر %n مجاميع للأعمدة، لكن عرض الشبكة %1.</numerusform>
            <numerusform>في هذا السطر %n مجموعًا للأعمدة، لكن عرض الشبكة %1.</numerusform>
            <numerusform>في هذا السطر %n مجموع للأعمدة، لكن عرض الشبكة %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The totals disagree: the rows add up to %1, and the columns to %2.</source>
        <translation>المجاميع غير متوافقة: حاصل جمع الصفوف %1، والأعمدة %2.</translation>
    </message>
    <message>
        <source>Tank &quot;%1&quot; is in two pieces: %2 is not joined to %3.</source>
        <translation>الحوض &quot;%1&quot; مقسوم إلى جزأين: الخانة %2 غير متصلة بالخانة %3.</translation>
    </message>
    <message>
        <source>The columns&apos; totals must follow this line, and then each row&apos;s total and tank labels.</source>
        <translation>يجب أن تلي هذا السطر مجاميع الأعمدة، ثم مجموع كل صف ورموز أحواضه.</translation>
    </message>
    <message>
        <source>This looks like a Sudoku, which cannot share a file with Binairos or Aquariums. Give it a file of its own.</source>
        <translation>يبدو هذا لغز سودوكو، ولا يمكن جمعه في ملف واحد مع ألغاز بينايرو أو أكواريوم. ضعه في ملف مستقل.</translation>
    </message>
    <message>
        <source>A state must follow its puzzle&apos;s grid, and only once.</source>
        <translation>يجب أن تأتي الحالة (state) بعد شبكة لغزها، ومرة واحدة فقط.</translation>
    </message>
    <message>
        <source>This row belongs to no puzzle. A grid needs &quot;binairo&quot;, &quot;binairo repeats&quot;, &quot;aquarium&quot; or &quot;state&quot; on a line above it.</source>
        <translation>هذا الصف لا يتبع أي لغز. تحتاج الشبكة إلى &quot;binairo&quot; أو &quot;binairo repeats&quot; أو &quot;aquarium&quot; أو &quot;state&quot; في سطر فوقها.</translation>
    </message>
    <message>
        <source>This Aquarium is %1 wide, but its size must be from %2 to %3.</source>
        <translation>عرض لغز أكواريوم هذا %1، لكن يجب أن يكون حجمه من %2 إلى %3.</translation>
    </message>
    <message>
        <source>This Binairo is %1 wide, which is odd. Its size must be even, from %2 to %3.</source>
        <translation>عرض لغز بينايرو هذا %1، وهو عدد فردي. يجب أن يكون حجمه زوجيًا، من %2 إلى %3.</translation>
    </message>
    <message>
        <source>This Binairo is %1 wide, but its size must be even, from %2 to %3.</source>
        <translation>عرض لغز بينايرو هذا %1، لكن يجب أن يكون حجمه زوجيًا، من %2 إلى %3.</translation>
    </message>
    <message numerus="yes">
        <source>This grid has %n row(s), but must be square, and is %1 wide.</source>
        <translation>
            <numerusform>ليس في هذه الشبكة صفوف، لكن يجب أن تكون مربعة، وعرضها %1.</numerusform>
            <numerusform>في هذه الشبكة صف واحد، لكن يجب أن تكون مربعة، وعرضها %1.</numerusform>
            <numerusform>في هذه الشبكة صفان، لكن يجب أن تكون مربعة، وعرضها %1.</numerusform>
            <numerusform>في هذه الشبكة %n صفوف، لكن يجب أن تكون مربعة، وعرضها %1.</numerusform>
            <numerusform>في هذه الشبكة %n صفًا، لكن يجب أن تكون مربعة، وعرضها %1.</numerusform>
            <numerusform>في هذه الشبكة %n صف، لكن يجب أن تكون مربعة، وعرضها %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>This line gives the size as %1, but the grid is %2×%2.</source>
        <translation>يذكر هذا السطر أن الحجم %1، لكن الشبكة %2×%2.</translation>
    </message>
    <message>
        <source>No Binairo or Aquarium was found.</source>
        <translation>لم يُعثر على بينايرو أو أكواريوم.</translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 puzzles.</source>
        <translation>يتجاوز الملف الحد الأقصى للألغاز، وهو %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not %2, %3 or a blank.</source>
        <translation>الرمز &quot;%1&quot; ليس %2 ولا %3 ولا خانة فارغة.</translation>
    </message>
    <message numerus="yes">
        <source>This row has %n cell(s), but the grid is %1 wide.</source>
        <translation>
            <numerusform>ليس في هذا الصف خانات، لكن عرض الشبكة %1.</numerusform>
            <numerusform>في هذا الصف خانة واحدة، لكن عرض الشبكة %1.</numerusform>
            <numerusform>في هذا الصف خانتان، لكن عرض الشبكة %1.</numerusform>
            <numerusform>في هذا الصف %n خانات، لكن عرض الشبكة %1.</numerusform>
            <numerusform>في هذا الصف %n خانة، لكن عرض الشبكة %1.</numerusform>
            <numerusform>في هذا الصف %n خانة، لكن عرض الشبكة %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>No rows of 0, 1 and dots follow this line.</source>
        <translation>لا تلي هذا السطر صفوف من 0 و1 والنقاط.</translation>
    </message>
    <message>
        <source>The state differs from the clue at %1.</source>
        <translation>تختلف الحالة (state) عن المعطى في الخانة %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no meaning in an Unruly id.</source>
        <translation>لا معنى للرمز &quot;%1&quot; في معرّف Unruly.</translation>
    </message>
    <message numerus="yes">
        <source>This id has %n cell(s), not %1.</source>
        <translation>
            <numerusform>ليس في هذا المعرّف خانات، والمطلوب %1.</numerusform>
            <numerusform>في هذا المعرّف خانة واحدة، والمطلوب %1.</numerusform>
            <numerusform>في هذا المعرّف خانتان، والمطلوب %1.</numerusform>
            <numerusform>في هذا المعرّف %n خانات، والمطلوب %1.</numerusform>
            <numerusform>في هذا المعرّف %n خانة، والمطلوب %1.</numerusform>
            <numerusform>في هذا المعرّف %n خانة، والمطلوب %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>This Unruly puzzle is %1×%2, but a Binairo must be square.</source>
        <translation>حجم لغز Unruly هذا %1×%2، لكن شبكة بينايرو يجب أن تكون مربعة.</translation>
    </message>
    <message>
        <source>This is Unruly&apos;s random seed. Copy the game&apos;s specific id instead.</source>
        <translation>هذه بذرة Unruly العشوائية. انسخ معرّف اللعبة المحدد بدلًا منها.</translation>
    </message>
    <message>
        <source>The seats do not make up the teams of this mode.</source>
        <translation>المقاعد لا تشكّل فرق هذا النمط.</translation>
    </message>
    <message>
        <source>In this mode every seat has the same puzzle.</source>
        <translation>في هذا النمط، لكل المقاعد اللغز نفسه.</translation>
    </message>
    <message>
        <source>The search gave up before it could tell whether the puzzle has exactly one solution. Check it for a slip.</source>
        <translation>توقف البحث قبل أن يتبيّن إن كان للغز حل واحد فقط. تحقق من عدم وجود خطأ فيه.</translation>
    </message>
    <message>
        <source>This code from GNOME Sudoku is damaged. Copy it again.</source>
        <translation>هذا الرمز من GNOME Sudoku تالف. انسخه مجددًا.</translation>
    </message>
    <message>
        <source>This looks like a Binairo, not a Sudoku. Put &quot;binairo&quot; alone on a line above it.</source>
        <translation>يبدو هذا لغز Binairo لا سودوكو. اكتب &quot;binairo&quot; وحدها في سطر فوقه.</translation>
    </message>
    <message>
        <source>This looks like an Aquarium, not a Sudoku. Put &quot;aquarium&quot; alone on a line above it.</source>
        <translation>يبدو هذا لغز أحواض لا سودوكو. اكتب &quot;aquarium&quot; وحدها في سطر فوقه.</translation>
    </message>
    <message>
        <source>These lines look like a grid, but are not rows of nine cells.</source>
        <translation>تبدو هذه الأسطر شبكة، لكنها ليست صفوفًا من تسع خانات.</translation>
    </message>
    <message>
        <source>This game&apos;s data does not have three to five fields for each of 81 cells.</source>
        <translation>لا تحوي بيانات هذه اللعبة من ثلاثة إلى خمسة حقول لكل خانة من 81.</translation>
    </message>
    <message>
        <source>A pace must be from %1 to %2 seconds a cell.</source>
        <translation>يجب أن تكون الوتيرة من %1 إلى %2 ثانية للخانة.</translation>
    </message>
</context>
<context>
    <name>RaceWording</name>
    <message>
        <source>Rival</source>
        <extracomment>Stands for a name that is too long, in &quot;%1 leads&quot; and &quot;%1 wins&quot;.</extracomment>
        <translation>الخصم</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 %2, %3 %4</source>
        <extracomment>Spoken. Two names, each with how much of their puzzle is done.</extracomment>
        <translation>%1 %2، %3 %4</translation>
    </message>
    <message>
        <source>No winner</source>
        <extracomment>In a narrow column: the match is over with no winner, or neither side is ahead.</extracomment>
        <translation>لا فائز</translation>
    </message>
    <message>
        <source>Neck and neck</source>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>You lead</source>
        <extracomment>In a narrow column, so keep it short.</extracomment>
        <translation>أنت متقدم</translation>
    </message>
    <message>
        <source>%1 leads</source>
        <translation>يتقدم %1</translation>
    </message>
    <message>
        <source>You take the lead.</source>
        <translation>أصبحت في الصدارة.</translation>
    </message>
    <message>
        <source>%1 takes the lead.</source>
        <translation>أصبح %1 في الصدارة.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n cell(s) to go.</source>
        <translation>
            <numerusform>بقي لك: %n خانة.</numerusform>
            <numerusform>بقي لك: خانة واحدة.</numerusform>
            <numerusform>بقي لك: خانتان.</numerusform>
            <numerusform>بقي لك: %n خانات.</numerusform>
            <numerusform>بقي لك: %n خانة.</numerusform>
            <numerusform>بقي لك: %n خانة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n cell(s) to go.</source>
        <translation>
            <numerusform>بقي لدى %1: %n خانة.</numerusform>
            <numerusform>بقي لدى %1: خانة واحدة.</numerusform>
            <numerusform>بقي لدى %1: خانتان.</numerusform>
            <numerusform>بقي لدى %1: %n خانات.</numerusform>
            <numerusform>بقي لدى %1: %n خانة.</numerusform>
            <numerusform>بقي لدى %1: %n خانة.</numerusform>
        </translation>
    </message>
    <message>
        <source>At %1: %2.</source>
        <extracomment>%1 is a time, and %2 both players with how far they had come.</extracomment>
        <translation>عند %1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>The lead changed %n time(s).</source>
        <translation>
            <numerusform>تبدّلت الصدارة %n مرة.</numerusform>
            <numerusform>تبدّلت الصدارة مرة واحدة.</numerusform>
            <numerusform>تبدّلت الصدارة مرتين.</numerusform>
            <numerusform>تبدّلت الصدارة %n مرات.</numerusform>
            <numerusform>تبدّلت الصدارة %n مرة.</numerusform>
            <numerusform>تبدّلت الصدارة %n مرة.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <extracomment>In a list. %1 is an ability, and %2 a time.</extracomment>
        <translation>%1 عند %2</translation>
    </message>
    <message>
        <source>a mistake at %1</source>
        <translation>خطأ عند %1</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n أخرى</numerusform>
            <numerusform>%n أخرى</numerusform>
            <numerusform>%n أخرى</numerusform>
            <numerusform>%n أخرى</numerusform>
            <numerusform>%n أخرى</numerusform>
            <numerusform>%n أخرى</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <extracomment>%1 is a player, and %2 a list of their abilities and mistakes.</extracomment>
        <translation>%1: %2.</translation>
    </message>
</context>
<context>
    <name>ReplayText</name>
    <message>
        <source>A name is longer than the limit of %1 characters.</source>
        <translation>أحد الأسماء يتجاوز الحد الأقصى للأحرف، وهو %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an ability.</source>
        <translation>لا توجد قدرة باسم &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>A loadout has two abilities of the tier of &quot;%1&quot;.</source>
        <translation>في إحدى التشكيلات قدرتان من فئة &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>This is not a SudoDuel replay.</source>
        <translation>هذا ليس تسجيل مباراة من SudoDuel.</translation>
    </message>
    <message>
        <source>This replay has version %1, from a newer SudoDuel. Update to open it.</source>
        <translation>هذا التسجيل بالإصدار %1، من نسخة أحدث من SudoDuel. حدّث اللعبة لفتحه.</translation>
    </message>
    <message>
        <source>Each puzzle must be 81 digits and dots.</source>
        <translation>يجب أن يتألف كل لغز من 81 رمزًا من الأرقام والنقاط.</translation>
    </message>
    <message>
        <source>&quot;ms&quot; runs backwards, from %1 to %2.</source>
        <translation>قيمة &quot;ms&quot; تتناقص، من %1 إلى %2.</translation>
    </message>
    <message>
        <source>&quot;gestures&quot; must be 3 or 5.</source>
        <translation>يجب أن يكون الحقل &quot;gestures&quot; إما 3 أو 5.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a command.</source>
        <translation>القيمة &quot;%1&quot; ليست أمرًا.</translation>
    </message>
    <message>
        <source>This replay has version %1 but no &quot;rules&quot;. It is damaged, or from a newer SudoDuel.</source>
        <translation>هذا التسجيل بالإصدار %1 لكنه بلا &quot;rules&quot;. إنه تالف، أو من نسخة أحدث من SudoDuel.</translation>
    </message>
    <message>
        <source>A replay with the rules &quot;%1&quot; must have version 2.</source>
        <translation>يجب أن يكون التسجيل ذو القواعد &quot;%1&quot; بالإصدار 2.</translation>
    </message>
    <message>
        <source>This replay has the rules &quot;%1&quot;, from a newer SudoDuel. Update to open it.</source>
        <translation>هذا التسجيل بالقواعد &quot;%1&quot;، من نسخة أحدث من SudoDuel. حدّث اللعبة لفتحه.</translation>
    </message>
</context>
<context>
    <name>Rival</name>
    <message>
        <source>Sir Snail</source>
        <translation>السيد حلزون</translation>
    </message>
    <message>
        <source>Granny Tortoise</source>
        <translation>الجدة سلحفاة</translation>
    </message>
    <message>
        <source>Dizzy Duck</source>
        <translation>البطة الدائخة</translation>
    </message>
    <message>
        <source>Captain Crab</source>
        <translation>القبطان سلطعون</translation>
    </message>
    <message>
        <source>Busy Bee</source>
        <translation>النحلة النشيطة</translation>
    </message>
    <message>
        <source>Professor Owl</source>
        <translation>الأستاذ بومة</translation>
    </message>
    <message>
        <source>Count Bat</source>
        <translation>الكونت خفاش</translation>
    </message>
    <message>
        <source>Hasty Hare</source>
        <translation>الأرنب العجول</translation>
    </message>
    <message>
        <source>Madame Fox</source>
        <translation>السيدة ثعلبة</translation>
    </message>
    <message>
        <source>King Robot</source>
        <translation>الملك روبوت</translation>
    </message>
    <message>
        <source>Jots a note before nearly every digit.</source>
        <translation>يدوّن ملاحظة قبل كل رقم تقريبًا.</translation>
    </message>
    <message>
        <source>Rushes ahead, and often slips.</source>
        <translation>يندفع، وكثيرًا ما يخطئ.</translation>
    </message>
    <message>
        <source>Saves up for the heaviest blow.</source>
        <translation>يدّخر للضربة الأقوى.</translation>
    </message>
    <message>
        <source>Spends every point at once.</source>
        <translation>إنفاق فوري لكل نقطة.</translation>
    </message>
    <message>
        <source>Starts slowly, and finishes fast.</source>
        <translation>بداية بطيئة ونهاية سريعة.</translation>
    </message>
    <message>
        <source>Takes as long over an easy cell as over a hard one.</source>
        <translation>يستغرق الوقت نفسه في كل خانة.</translation>
    </message>
    <message>
        <source>Has no weakness.</source>
        <translation>لا نقطة ضعف له.</translation>
    </message>
</context>
<context>
    <name>RoomPeople</name>
    <message>
        <source>Add friend</source>
        <translation>أضف صديقًا</translation>
    </message>
    <message>
        <source>Unblock</source>
        <translation>ألغِ الحظر</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>ألغِ الكتم</translation>
    </message>
    <message>
        <source>Mute them</source>
        <translation>اكتمه</translation>
    </message>
    <message>
        <source>Which player?</source>
        <translation>أي لاعب؟</translation>
    </message>
</context>
<context>
    <name>RoomWording</name>
    <message>
        <source>Single match</source>
        <translation>مباراة واحدة</translation>
    </message>
    <message>
        <source>Best of %1</source>
        <translation>الأفضل من %1</translation>
    </message>
    <message>
        <source>%1&apos;s game is too old for the Standard rules, so this match is Classic.</source>
        <translation>لعبة %1 أقدم من القواعد القياسية، لذا هذه المباراة كلاسيكية.</translation>
    </message>
    <message>
        <source>Another player asked for the Classic rules, so this match is Classic.</source>
        <translation>طلب لاعب آخر القواعد الكلاسيكية، لذا هذه المباراة كلاسيكية.</translation>
    </message>
    <message>
        <source>This lobby is too old for the Standard rules, so this match is Classic.</source>
        <translation>هذه الردهة أقدم من القواعد القياسية، لذا هذه المباراة كلاسيكية.</translation>
    </message>
    <message>
        <source>An even match: each puzzle suits its player, so anyone can win.</source>
        <translation>مباراة متكافئة: كل لغز يناسب لاعبه، فالفوز ممكن للجميع.</translation>
    </message>
    <message>
        <source>A level match: both sides get the same puzzle.</source>
        <translation>يحصل الطرفان على اللغز نفسه.</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <extracomment>The matches that each side has won; the first is the player&apos;s own.</extracomment>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Score so far: %1</source>
        <translation>النتيجة حتى الآن: %1</translation>
    </message>
    <message>
        <source>New series</source>
        <translation>سلسلة جديدة</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>المباراة التالية</translation>
    </message>
    <message>
        <source>Your team</source>
        <translation>فريقك</translation>
    </message>
    <message>
        <source>The other team</source>
        <translation>الفريق الآخر</translation>
    </message>
    <message>
        <source>You win the series %1</source>
        <translation>فزت بالسلسلة %1</translation>
    </message>
    <message>
        <source>%1 wins the series %2</source>
        <translation>فاز %1 بالسلسلة %2</translation>
    </message>
    <message>
        <source>%1 %2–%3 %4</source>
        <extracomment>A running score: a side and its wins, then the other&apos;s wins and its name.</extracomment>
        <translation>%1 %2–%3 %4</translation>
    </message>
    <message>
        <source>A level match: everyone gets the same puzzle.</source>
        <translation>يحصل الجميع على اللغز نفسه.</translation>
    </message>
    <message>
        <source>Puzzles sized by pace</source>
        <translation>ألغاز بحسب السرعة</translation>
    </message>
</context>
<context>
    <name>SaveFile</name>
    <message>
        <source>A damaged save was set aside in %1. %2</source>
        <translation>نُقل ملف حفظ تالف إلى %1. %2</translation>
    </message>
    <message>
        <source>That game is open in another SudoDuel window.</source>
        <translation>هذه اللعبة مفتوحة في نافذة SudoDuel أخرى.</translation>
    </message>
</context>
<context>
    <name>SaveText</name>
    <message>
        <source>&quot;%1&quot; is not a move.</source>
        <translation>القيمة &quot;%1&quot; ليست نقلة.</translation>
    </message>
    <message>
        <source>This is not a saved practice game.</source>
        <translation>هذه ليست لعبة تدريب محفوظة.</translation>
    </message>
    <message>
        <source>This game was saved by a newer SudoDuel. Update to open it.</source>
        <translation>حُفظت هذه اللعبة بإصدار أحدث من SudoDuel. حدّث نسختك لفتحها.</translation>
    </message>
    <message>
        <source>The puzzle must be a Sudoku of 81 digits and dots.</source>
        <translation>يجب أن يكون اللغز سودوكو من 81 رمزًا من الأرقام والنقاط.</translation>
    </message>
    <message>
        <source>A link must join two different marks.</source>
        <translation>يجب أن يصل الرابط بين علامتين مختلفتين.</translation>
    </message>
</context>
<context>
    <name>SettingsFile</name>
    <message>
        <source>Your settings could not be saved in %1. They last until you quit.</source>
        <translation>تعذّر حفظ إعداداتك في %1. ستبقى سارية حتى تخرج.</translation>
    </message>
    <message>
        <source>settings.ini is damaged. What could be read is kept; the rest is at its default.</source>
        <translation>الملف settings.ini تالف. احتُفظ بما أمكنت قراءته، وعاد الباقي إلى الافتراضي.</translation>
    </message>
    <message>
        <source>settings.ini is from a newer SudoDuel. What this one does not know is left in it.</source>
        <translation>الملف settings.ini من إصدار أحدث من SudoDuel. ما لا يعرفه هذا الإصدار يبقى فيه.</translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) in settings.ini cannot be used, so the default applies: %1.</source>
        <translation>
            <numerusform>في settings.ini %n قيمة غير صالحة، لذا يُطبَّق الافتراضي: %1.</numerusform>
            <numerusform>في settings.ini قيمة واحدة غير صالحة، لذا يُطبَّق الافتراضي: %1.</numerusform>
            <numerusform>في settings.ini قيمتان غير صالحتين، لذا يُطبَّق الافتراضي: %1.</numerusform>
            <numerusform>توجد %n قيم غير صالحة في settings.ini، لذا يُطبَّق الافتراضي: %1.</numerusform>
            <numerusform>توجد %n قيمة غير صالحة في settings.ini، لذا يُطبَّق الافتراضي: %1.</numerusform>
            <numerusform>توجد %n قيمة غير صالحة في settings.ini، لذا يُطبَّق الافتراضي: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s) in settings.ini not known, and left alone: %1.</source>
        <translation>
            <numerusform>يوجد %n إعداد غير معروف في settings.ini، وتُرك كما هو: %1.</numerusform>
            <numerusform>يوجد إعداد واحد غير معروف في settings.ini، وتُرك كما هو: %1.</numerusform>
            <numerusform>يوجد إعدادان غير معروفين في settings.ini، وتُركا كما هما: %1.</numerusform>
            <numerusform>توجد %n إعدادات غير معروفة في settings.ini، وتُركت كما هي: %1.</numerusform>
            <numerusform>يوجد %n إعدادًا غير معروف في settings.ini، وتُركت كما هي: %1.</numerusform>
            <numerusform>يوجد %n إعداد غير معروف في settings.ini، وتُركت كما هي: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SheetSpeech</name>
    <message>
        <source>empty</source>
        <translation>فارغ</translation>
    </message>
    <message>
        <source>marked wrong</source>
        <translation>عليها إشارة خطأ</translation>
    </message>
    <message>
        <source>margin of row %1: %2</source>
        <extracomment>Spoken. %2 is a list of digits, or &quot;empty&quot;.</extracomment>
        <translation>هامش الصف %1: %2</translation>
    </message>
    <message>
        <source>margin of column %1: %2</source>
        <translation>هامش العمود %1: %2</translation>
    </message>
    <message>
        <source>colour %1</source>
        <translation>اللون %1</translation>
    </message>
    <message numerus="yes">
        <source>candidate(s) %1</source>
        <translation>
            <numerusform>الاحتمالات %1</numerusform>
            <numerusform>الاحتمال %1</numerusform>
            <numerusform>الاحتمالان %1</numerusform>
            <numerusform>الاحتمالات %1</numerusform>
            <numerusform>الاحتمالات %1</numerusform>
            <numerusform>الاحتمالات %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>centre mark(s) %1</source>
        <translation>
            <numerusform>علامات الوسط %1</numerusform>
            <numerusform>علامة الوسط %1</numerusform>
            <numerusform>علامتا الوسط %1</numerusform>
            <numerusform>علامات الوسط %1</numerusform>
            <numerusform>علامات الوسط %1</numerusform>
            <numerusform>علامات الوسط %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>corner mark(s) %1</source>
        <translation>
            <numerusform>علامات الزاوية %1</numerusform>
            <numerusform>علامة الزاوية %1</numerusform>
            <numerusform>علامتا الزاوية %1</numerusform>
            <numerusform>علامات الزاوية %1</numerusform>
            <numerusform>علامات الزاوية %1</numerusform>
            <numerusform>علامات الزاوية %1</numerusform>
        </translation>
    </message>
    <message>
        <source>the hint is about this cell</source>
        <translation>التلميح عن هذه الخانة</translation>
    </message>
    <message>
        <source>part of the hint</source>
        <translation>جزء من التلميح</translation>
    </message>
    <message>
        <source>easiest to fill in</source>
        <translation>الأسهل ملئًا</translation>
    </message>
    <message>
        <source>next easiest to fill in</source>
        <translation>التالية في سهولة الملء</translation>
    </message>
    <message>
        <source>easiest to narrow down</source>
        <translation>الأسهل في تقليل الاحتمالات</translation>
    </message>
    <message>
        <source>next easiest to narrow down</source>
        <translation>التالية في سهولة تقليل الاحتمالات</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Between the spoken phrases that describe one cell.</extracomment>
        <translation>، </translation>
    </message>
    <message>
        <source>%1 not tinted</source>
        <extracomment>Spoken. %1 is the digit of a mark.</extracomment>
        <translation>%1 بلا صبغة</translation>
    </message>
    <message>
        <source>%1 tinted green</source>
        <translation>%1 مصبوغ بالأخضر</translation>
    </message>
    <message>
        <source>%1 tinted blue</source>
        <translation>%1 مصبوغ بالأزرق</translation>
    </message>
    <message>
        <source>%1 tinted violet</source>
        <translation>%1 مصبوغ بالبنفسجي</translation>
    </message>
    <message>
        <source>%1 tinted red</source>
        <translation>%1 مصبوغ بالأحمر</translation>
    </message>
    <message>
        <source>%1 not linked to %2 in %3</source>
        <extracomment>Spoken. %1 and %2 are the digits of marks, and %3 is a cell.</extracomment>
        <translation>%1 غير مرتبط بـ %2 في %3</translation>
    </message>
    <message>
        <source>%1 strongly linked to %2 in %3</source>
        <translation>%1 مرتبط برابط قوي بـ %2 في %3</translation>
    </message>
    <message>
        <source>%1 weakly linked to %2 in %3</source>
        <translation>%1 مرتبط برابط ضعيف بـ %2 في %3</translation>
    </message>
    <message>
        <source>%1 lit</source>
        <translation>%1 مُبرَز</translation>
    </message>
    <message>
        <source>lit as a pair</source>
        <translation>مُبرَزة كزوج</translation>
    </message>
    <message>
        <source>a link starts at %1</source>
        <translation>يبدأ رابط عند %1</translation>
    </message>
</context>
<context>
    <name>SlipText</name>
    <message>
        <source>row %1</source>
        <translation>الصف %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>العمود %1</translation>
    </message>
    <message>
        <source>Should %1 be %2?</source>
        <translation>هل ينبغي أن تكون %1 هي %2؟</translation>
    </message>
    <message>
        <source>Does the clue in %1 belong in %2?</source>
        <translation>هل مكان المعطى في %1 هو %2؟</translation>
    </message>
    <message>
        <source>Should %1 be blank?</source>
        <translation>هل ينبغي أن تكون %1 فارغة؟</translation>
    </message>
    <message>
        <source>Have the totals of %1 and %2 changed places?</source>
        <translation>هل تبادل مجموعا %1 و%2 مكانيهما؟</translation>
    </message>
    <message>
        <source>Does %1 belong to the tank of %2?</source>
        <translation>هل تتبع %1 حوض %2؟</translation>
    </message>
    <message>
        <source>Should the total of %1 be %2, and that of %3 be %4?</source>
        <translation>هل ينبغي أن يكون مجموع %1 هو %2، ومجموع %3 هو %4؟</translation>
    </message>
    <message>
        <source>Two solutions differ at %1.</source>
        <translation>يختلف حلّان عند %1.</translation>
    </message>
    <message>
        <source>Other small changes would do as well.</source>
        <translation>قد تفي تغييرات صغيرة أخرى بالغرض أيضًا.</translation>
    </message>
    <message>
        <source>There is no way to fill %1.</source>
        <translation>لا سبيل إلى ملء %1.</translation>
    </message>
</context>
<context>
    <name>StepWording</name>
    <message>
        <source>So %1 is %2. That rules out %2 in every cell that sees them all: %3.</source>
        <translation>إذن %1 هي %2. وهذا يستبعد %2 من كل خانة تراها جميعًا: %3.</translation>
    </message>
    <message>
        <source>That rules out %1.</source>
        <translation>وهذا يستبعد %1.</translation>
    </message>
    <message>
        <source>This chain shows that %1, for to deny it leads back to it.</source>
        <translation>تبيّن هذه السلسلة أن %1، لأن نفي ذلك يعود إليه.</translation>
    </message>
    <message>
        <source>One end of this chain is true: %1, or %2.</source>
        <translation>أحد طرفي هذه السلسلة صحيح: %1، أو %2.</translation>
    </message>
    <message>
        <source>This chain closes into a loop. Either all its discs are true or all its rings, so every dashed line has one true end.</source>
        <translation>تنغلق هذه السلسلة على نفسها. فإما أن تصح كل أقراصها وإما كل حلقاتها، فلكل خط متقطع طرف صحيح.</translation>
    </message>
    <message>
        <source>These cells can only be %1, and each sees the next, so they take turns. One digit is in %2, and the other in %3.</source>
        <translation>لا تكون هذه الخانات إلا %1، وكل منها ترى التالية، فتتناوب. أحد الرقمين في %2، والآخر في %3.</translation>
    </message>
    <message>
        <source>%1 sees %2 and %3, which hold both digits, so it is not %4.</source>
        <translation>%1 ترى %2 و%3، وفيهما الرقمان، فلا تكون %4.</translation>
    </message>
    <message>
        <source>If %1, then %2.</source>
        <extracomment>Two clauses, such as &quot;r1c1 is not 3&quot; and &quot;it is 4, its only other candidate&quot;.</extracomment>
        <translation>إذا افترضنا أن %1، فإن %2.</translation>
    </message>
    <message>
        <source>Then %1, so %2.</source>
        <translation>عندئذٍ %1، إذن %2.</translation>
    </message>
    <message>
        <source>Then %1, which is where we began. If it is true instead, the same links run backwards.</source>
        <translation>عندئذٍ %1، ومن هنا بدأنا. وإن كان صحيحًا سارت الروابط نفسها بالعكس.</translation>
    </message>
    <message>
        <source>So %1 is %2, and not %3.</source>
        <translation>إذن %1 هي %2، وليست %3.</translation>
    </message>
    <message>
        <source>So %1 is %2, or else it sees a %3 in %4. Either way, it is not %3.</source>
        <translation>إذن %1 هي %2، وإلا فهي ترى %3 في %4. وفي الحالتين ليست %3.</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <extracomment>A clause. %1 is a cell, or a group such as &quot;r1c1 or r1c2&quot;.</extracomment>
        <translation>%1 هي %2</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 ليست %2</translation>
    </message>
    <message>
        <source>the group of %1 has no %2</source>
        <translation>مجموعة %1 ليس فيها %2</translation>
    </message>
    <message>
        <source>it is %1, its only other candidate</source>
        <translation>قيمتها %1، احتمالها الآخر الوحيد</translation>
    </message>
    <message>
        <source>%1 is %2, the only other place for it in %3</source>
        <translation>%1 هي %2، مكانه الآخر الوحيد في %3</translation>
    </message>
    <message>
        <source>the group of %1 has the %2, as %3 has no other place for it</source>
        <translation>مجموعة %1 فيها %2، إذ لا مكان آخر له في %3</translation>
    </message>
    <message>
        <source>%1 (same row)</source>
        <translation>%1 (الصف نفسه)</translation>
    </message>
    <message>
        <source>%1 (same column)</source>
        <translation>%1 (العمود نفسه)</translation>
    </message>
    <message>
        <source>%1 (same box)</source>
        <translation>%1 (المربع نفسه)</translation>
    </message>
    <message>
        <source>%1 (same cell)</source>
        <translation>%1 (الخانة نفسها)</translation>
    </message>
    <message>
        <source>A solid line joins the only two places for %1 in a row, column or box, so exactly one of its ends is %1.</source>
        <translation>الخط المتصل يصل المكانين الوحيدين للرقم %1 في صف أو عمود أو مربع، فأحد طرفيه فقط هو %1.</translation>
    </message>
    <message>
        <source>So either every disc is %1 (%2), or every ring is (%3).</source>
        <translation>إذن إما أن كل الأقراص %1 (%2)، وإما كل الحلقات (%3).</translation>
    </message>
    <message>
        <source>Likewise, either every square is %1 (%2), or every diamond is (%3).</source>
        <translation>وكذلك إما أن كل المربعات الصغيرة %1 (%2)، وإما كل المعيّنات (%3).</translation>
    </message>
    <message>
        <source>%1 see each other, so the discs and the squares are not both %2. Then the rings are, or the diamonds.</source>
        <translation>%1 ترى إحداهما الأخرى، فلا تكون الأقراص والمربعات الصغيرة %2 معًا. إذن هي الحلقات أو المعيّنات.</translation>
    </message>
    <message>
        <source>%1 are marked alike, but see each other, so they are not both %2.</source>
        <translation>%1 لهما العلامة نفسها، لكن إحداهما ترى الأخرى، فلا تكونان %2 معًا.</translation>
    </message>
    <message>
        <source>%1 sees %2, and %3 sees %4. One of %2 and %4 is %5.</source>
        <translation>%1 ترى %2، و%3 ترى %4. وإحدى %2 و%4 هي %5.</translation>
    </message>
    <message>
        <source>Cells that are marked alike stand or fall together, which rules out %1 in %2.</source>
        <translation>الخانات ذات العلامة نفسها تصح معًا أو تخطئ معًا، وهذا يستبعد %1 من %2.</translation>
    </message>
    <message>
        <source>%1 sees %2 and %3. One of those is %4, so %1 is not.</source>
        <translation>%1 ترى %2 و%3. إحداهما %4، فلا تكونه %1.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only go in %3. Those all lie in %4, so wherever it goes, it is the %2 of %4 as well.</source>
        <translation>في %1، لا مكان للرقم %2 إلا في %3. وكل هذه الخانات تقع في %4، فأينما وُضع كان هو الرقم %2 في %4 أيضًا.</translation>
    </message>
    <message>
        <source>In %1, the cells %2 can hold nothing but %3. That is as many digits as cells, so they use all of them up, and leave none for a cell that sees them all.</source>
        <translation>في %1، لا تقبل الخانات %2 إلا %3. الأرقام بعدد الخانات، فتستنفدها كلها ولا تترك شيئًا لخانة تراها جميعًا.</translation>
    </message>
    <message>
        <source>In %1, the digits %2 can only go in %3. That is as many cells as digits, so they fill those cells, and leave no room for anything else.</source>
        <translation>في %1، لا مكان للأرقام %2 إلا في %3. الخانات بعدد الأرقام، فتملؤها ولا تترك مكانًا لغيرها.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only go where they cross %3 (discs).</source>
        <translation>في %1، لا مكان للرقم %2 إلا عند تقاطعها مع %3 (الأقراص).</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only go where they cross %3 (discs), or in a fin: %4 (diamonds).</source>
        <translation>في %1، لا مكان للرقم %2 إلا عند تقاطعها مع %3 (الأقراص)، أو في زعنفة: %4 (المعيّنات).</translation>
    </message>
    <message>
        <source>If no fin is %1, each of those lines needs a disc to be, each in another crossing line. Then %2 have no room for another %1.</source>
        <translation>إن لم تكن أي زعنفة %1، وضعه كل خط منها في قرص، كلٌّ في خط متقاطع مختلف. فلا يبقى في %2 مكان لرقم %1 آخر.</translation>
    </message>
    <message>
        <source>If a fin is %1, no cell that sees it is.</source>
        <translation>وإن كانت زعنفة %1، فلا تكونه خانة تراها.</translation>
    </message>
    <message>
        <source>Either way, %1 is ruled out where a cell of the crossing lines sees every fin: %2.</source>
        <translation>في الحالتين يُستبعد %1 من كل خانة في الخطوط المتقاطعة ترى كل الزعانف: %2.</translation>
    </message>
    <message>
        <source>The pivot, %1 (squares), can only be %2. It sees both pincers (discs).</source>
        <translation>المحور %1 (المربعات الصغيرة) لا يكون إلا %2. وهو يرى الطرفين (الأقراص).</translation>
    </message>
    <message>
        <source>If it is %1, then %2 is %3, its only other candidate.</source>
        <translation>إن كان %1، فالخانة %2 هي %3، احتمالها الآخر الوحيد.</translation>
    </message>
    <message>
        <source>Otherwise it is %1 itself.</source>
        <translation>وإلا فهو نفسه %1.</translation>
    </message>
    <message>
        <source>Take %1 (discs), where %2 crosses %3, with %4 (rings) in the line and %5 (squares) in the box. They can hold nothing but %6.</source>
        <translation>خذ %1 (الأقراص)، حيث يقطع %2 %3، مع %4 (الحلقات) في الخط و%5 (المربعات الصغيرة) في المربع. لا تقبل هذه الخانات إلا %6.</translation>
    </message>
    <message>
        <source>Their places for %1 all lie in %2, which allows one of each.</source>
        <translation>أماكن %1 فيها تقع كلها في %2، الذي لا يقبل إلا واحدًا من كل رقم.</translation>
    </message>
    <message>
        <source>They can hold %1 twice: once in the line, and once in the box.</source>
        <translation>ويمكن أن تحمل %1 مرتين: مرة في الخط ومرة في المربع.</translation>
    </message>
    <message>
        <source>That is just enough to fill these cells, so every one of those digits is used.</source>
        <translation>وهذا يكفي بالكاد لملء هذه الخانات، فتُستعمل تلك الأرقام كلها.</translation>
    </message>
    <message>
        <source>Set A (discs) is %1, with the candidates %2.</source>
        <translation>المجموعة A (الأقراص) هي %1، واحتمالاتها %2.</translation>
    </message>
    <message>
        <source>Set B (squares) is %1, with the candidates %2.</source>
        <translation>المجموعة B (المربعات الصغيرة) هي %1، واحتمالاتها %2.</translation>
    </message>
    <message>
        <source>Set C (rings) is %1, with the candidates %2.</source>
        <translation>المجموعة C (الحلقات) هي %1، واحتمالاتها %2.</translation>
    </message>
    <message>
        <source>A set lies in one row, column or box, and has one more candidate than cells. So it holds all of its candidates but one.</source>
        <translation>تقع المجموعة في صف أو عمود أو مربع، واحتمالاتها أكثر من خاناتها بواحد. فهي تحمل كل احتمالاتها إلا واحدًا.</translation>
    </message>
    <message>
        <source>Every %1 of A sees every %1 of B, so only one of them can hold it.</source>
        <translation>كل %1 في A يرى كل %1 في B، فلا تحمله إلا إحداهما.</translation>
    </message>
    <message>
        <source>The set that lacks %1 holds all its other candidates.</source>
        <translation>والمجموعة التي ينقصها %1 تحمل كل احتمالاتها الأخرى.</translation>
    </message>
    <message>
        <source>Neither set can lack both, so each holds one of the two, and all its other candidates.</source>
        <translation>لا يمكن أن ينقص أيًّا منهما الرقمان، فتحمل كل منهما أحدهما وكل احتمالاتها الأخرى.</translation>
    </message>
    <message>
        <source>Every %1 of A sees every %1 of C, and every %2 of B sees every %2 of C.</source>
        <translation>كل %1 في A يرى كل %1 في C، وكل %2 في B يرى كل %2 في C.</translation>
    </message>
    <message>
        <source>C holds %1 or %2. So A lacks %1, or B lacks %2, and that set holds all its other candidates.</source>
        <translation>تحمل C الرقم %1 أو %2. إذن ينقص A الرقم %1 أو ينقص B الرقم %2، وتلك المجموعة تحمل كل احتمالاتها الأخرى.</translation>
    </message>
    <message>
        <source>The corners %1 lie in two rows, two columns and two boxes. They cannot end up with only %2: those could be swapped, and the puzzle has just one solution.</source>
        <translation>الزوايا %1 تقع في صفين وعمودين ومربعين. لا يمكن أن تنتهي إلى %2 فقط: إذ يمكن تبديلهما، وللغز حل واحد.</translation>
    </message>
    <message>
        <source>Only %1 has anything else, so it must be %2.</source>
        <translation>وحدها %1 لها احتمال آخر، فلا بد أنها %2.</translation>
    </message>
    <message>
        <source>Their only other candidate is %1 (diamonds).</source>
        <translation>احتمالها الآخر الوحيد هو %1 (المعيّنات).</translation>
    </message>
    <message>
        <source>So %1 is %2 (diamonds). Count that as one cell.</source>
        <translation>إذن %1 هي %2 (المعيّنات). اعدد ذلك خانة واحدة.</translation>
    </message>
    <message>
        <source>With %1 (squares), that makes as many cells of %2 as they have digits: %3. They use all of them up, and leave none for a cell that sees them all.</source>
        <translation>ومع %1 (المربعات الصغيرة) تصير الخانات في %2 بعدد أرقامها: %3. فتستنفدها كلها ولا تترك شيئًا لخانة تراها جميعًا.</translation>
    </message>
    <message>
        <source>Only %1 have anything else. In %2, the digit %3 can only go in those two. If one of them were %4, the other would be %3, and no corner would be anything else.</source>
        <translation>وحدهما %1 لهما احتمال آخر. في %2، لا مكان للرقم %3 إلا فيهما. فلو كانت إحداهما %4 لكانت الأخرى %3، ولما حملت أي زاوية رقمًا آخر.</translation>
    </message>
    <message>
        <source>Only %1 have anything else. In %2, the digit %3 can only go in the corners. If one of those two were %3, so would the other be, and the remaining corners would be %4.</source>
        <translation>وحدهما %1 لهما احتمال آخر. في %2، لا مكان للرقم %3 إلا في الزوايا. فلو كانت إحداهما %3 لكانته الأخرى، ولكانت الزاويتان الباقيتان %4.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only go in the corners (solid lines).</source>
        <translation>في %1، لا مكان للرقم %2 إلا في الزوايا (الخطوط المتصلة).</translation>
    </message>
    <message>
        <source>If %1 were %2, then %3 would both be %4. That would leave only %2 for %5, and no corner would be anything else.</source>
        <translation>لو كانت %1 هي %2، لكانت %3 كلتاهما %4. فلا يبقى للخانة %5 إلا %2، ولما حملت أي زاوية رقمًا آخر.</translation>
    </message>
    <message>
        <source>Every empty cell has two candidates, except %1. Without its %2 (diamond), every candidate would also have exactly two places in each row, column and box.</source>
        <translation>لكل خانة فارغة احتمالان، إلا %1. ولولا %2 فيها (المعيّن) لكان لكل احتمال أيضًا مكانان بالضبط في كل صف وعمود ومربع.</translation>
    </message>
    <message>
        <source>In such a grid, taking the other candidate in every cell turns one solution into a second. The puzzle has just one, so %1 is %2.</source>
        <translation>في شبكة كهذه، أخذ الاحتمال الآخر في كل خانة يحوّل الحل إلى حل ثانٍ. وللغز حل واحد، إذن %1 هي %2.</translation>
    </message>
    <message>
        <source>In these sentences each ring is false and each disc is true. A solid line has at least one true end, and a dashed line at most one.</source>
        <translation>في هذه الجمل كل حلقة خاطئة وكل قرص صحيح. للخط المتصل طرف صحيح على الأقل، وللمتقطع طرف صحيح على الأكثر.</translation>
    </message>
    <message>
        <source>So %3 each put their %1 in a different one of %2. That leaves no room there for any other %1.</source>
        <translation>إذن يضع كلٌّ من %3 رقمه %1 في خط مختلف من %2. فلا يبقى هناك مكان لأي %1 آخر.</translation>
    </message>
</context>
<context>
    <name>SudokuWords</name>
    <message>
        <source>row %1</source>
        <translation>الصف %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>العمود %1</translation>
    </message>
    <message>
        <source>box %1</source>
        <translation>المربع %1</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <extracomment>Digits, and the cells in which they are candidates.</extracomment>
        <translation>%1 في %2</translation>
    </message>
    <message>
        <source>; </source>
        <translation>؛ </translation>
    </message>
    <message>
        <source>, </source>
        <translation>، </translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 و%2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 أو %2</translation>
    </message>
</context>
<context>
    <name>TechniqueWording</name>
    <message>
        <source>Pointing pair</source>
        <translation>زوج موجِّه</translation>
    </message>
    <message>
        <source>Box-line reduction</source>
        <translation>اختزال المربع والخط</translation>
    </message>
    <message>
        <source>Naked pair</source>
        <translation>زوج مكشوف</translation>
    </message>
    <message>
        <source>Hidden pair</source>
        <translation>زوج مخفي</translation>
    </message>
    <message>
        <source>Naked triple</source>
        <translation>ثلاثي مكشوف</translation>
    </message>
    <message>
        <source>X-wing</source>
        <translation>جناح X</translation>
    </message>
    <message>
        <source>Hidden triple</source>
        <translation>ثلاثي مخفي</translation>
    </message>
    <message>
        <source>Swordfish</source>
        <translation>سمكة السيف</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>ناطحة السحاب</translation>
    </message>
    <message>
        <source>Two-string kite</source>
        <translation>الطائرة الورقية ذات الخيطين</translation>
    </message>
    <message>
        <source>XY-wing</source>
        <translation>جناح XY</translation>
    </message>
    <message>
        <source>XYZ-wing</source>
        <translation>جناح XYZ</translation>
    </message>
    <message>
        <source>W-wing</source>
        <translation>جناح W</translation>
    </message>
    <message>
        <source>Unique rectangle</source>
        <translation>المستطيل الفريد</translation>
    </message>
    <message>
        <source>Simple colouring</source>
        <translation>التلوين البسيط</translation>
    </message>
    <message>
        <source>Naked quad</source>
        <translation>رباعي مكشوف</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>قنديل البحر</translation>
    </message>
    <message>
        <source>Hidden quad</source>
        <translation>رباعي مخفي</translation>
    </message>
    <message>
        <source>Turbot fish</source>
        <translation>سمكة الترس</translation>
    </message>
    <message>
        <source>Empty rectangle</source>
        <translation>المستطيل الفارغ</translation>
    </message>
    <message>
        <source>Finned X-wing</source>
        <translation>جناح X بزعنفة</translation>
    </message>
    <message>
        <source>Sashimi X-wing</source>
        <translation>جناح X ساشيمي</translation>
    </message>
    <message>
        <source>Remote pair</source>
        <translation>الزوج البعيد</translation>
    </message>
    <message>
        <source>BUG+1</source>
        <translation>BUG+1</translation>
    </message>
    <message>
        <source>Hidden rectangle</source>
        <translation>المستطيل المخفي</translation>
    </message>
    <message>
        <source>Finned swordfish</source>
        <translation>سمكة السيف بزعنفة</translation>
    </message>
    <message>
        <source>Sashimi swordfish</source>
        <translation>سمكة السيف ساشيمي</translation>
    </message>
    <message>
        <source>Finned jellyfish</source>
        <translation>قنديل البحر بزعنفة</translation>
    </message>
    <message>
        <source>Sashimi jellyfish</source>
        <translation>قنديل البحر ساشيمي</translation>
    </message>
    <message>
        <source>Multi-colouring</source>
        <translation>التلوين المتعدد</translation>
    </message>
    <message>
        <source>Sue de Coq</source>
        <translation>سو دو كوك</translation>
    </message>
    <message>
        <source>X-chain</source>
        <translation>سلسلة X</translation>
    </message>
    <message>
        <source>XY-chain</source>
        <translation>سلسلة XY</translation>
    </message>
    <message>
        <source>Continuous loop</source>
        <translation>الحلقة المتصلة</translation>
    </message>
    <message>
        <source>Alternating inference chain</source>
        <translation>سلسلة الاستدلال المتناوب</translation>
    </message>
    <message>
        <source>Grouped loop</source>
        <translation>حلقة بمجموعات</translation>
    </message>
    <message>
        <source>Grouped chain</source>
        <translation>سلسلة بمجموعات</translation>
    </message>
    <message>
        <source>ALS-XZ</source>
        <translation>ALS-XZ</translation>
    </message>
    <message>
        <source>ALS-XY-wing</source>
        <translation>جناح ALS-XY</translation>
    </message>
    <message>
        <source>A digit&apos;s places in a box all lie in one line.</source>
        <translation>أماكن رقم في مربع تقع كلها على خط واحد.</translation>
    </message>
    <message>
        <source>A digit&apos;s places in a line all lie in one box.</source>
        <translation>أماكن رقم في خط تقع كلها في مربع واحد.</translation>
    </message>
    <message>
        <source>Some cells of one row, column or box have only as many candidates as there are cells.</source>
        <translation>بعض خانات صف أو عمود أو مربع ليس لها من الاحتمالات إلا بعددها.</translation>
    </message>
    <message>
        <source>Some digits of one row, column or box have only as many places as there are digits.</source>
        <translation>بعض أرقام صف أو عمود أو مربع ليس لها من الأماكن إلا بعددها.</translation>
    </message>
    <message>
        <source>In some lines, a digit is confined to as many lines that cross them.</source>
        <translation>في بعض الخطوط ينحصر رقم في عدد مماثل من الخطوط المتقاطعة معها.</translation>
    </message>
    <message>
        <source>Two parallel lines have two places each for a digit, and one pair of ends is level.</source>
        <translation>لرقم مكانان في كل من خطين متوازيين، وطرفان منها على استقامة واحدة.</translation>
    </message>
    <message>
        <source>A row and a column have two places each for a digit, and meet in a box.</source>
        <translation>لرقم مكانان في صف ومكانان في عمود، ويلتقيان في مربع.</translation>
    </message>
    <message>
        <source>A cell with two candidates sees two more such cells, which share a third digit.</source>
        <translation>خانة لها احتمالان ترى خانتين مثلها تشتركان في رقم ثالث.</translation>
    </message>
    <message>
        <source>A cell with three candidates sees two cells that each have two of them.</source>
        <translation>خانة لها ثلاثة احتمالات ترى خانتين لكل منهما اثنان منها.</translation>
    </message>
    <message>
        <source>Two cells have the same two candidates, and one of those has only two places between them.</source>
        <translation>لخانتين الاحتمالان نفسهما، وليس لأحدهما بينهما إلا مكانان.</translation>
    </message>
    <message>
        <source>Four cells in two boxes are close to holding the same two digits, which could be swapped.</source>
        <translation>أربع خانات في مربعين توشك أن تحمل الرقمين نفسيهما، فيمكن تبديلهما.</translation>
    </message>
    <message>
        <source>Wherever a digit has only two places, give them opposite colours.</source>
        <translation>حيثما كان لرقم مكانان فقط، لوّنهما بلونين متضادين.</translation>
    </message>
    <message>
        <source>A digit has only two places, twice over, and an end of one pair sees an end of the other.</source>
        <translation>لرقم مكانان فقط في موضعين، وطرف من أحد الزوجين يرى طرفًا من الآخر.</translation>
    </message>
    <message>
        <source>A digit&apos;s places in a box lie in one row and one column, and a line elsewhere has only two.</source>
        <translation>أماكن رقم في مربع تقع في صف وعمود، وليس له في خط آخر إلا مكانان.</translation>
    </message>
    <message>
        <source>A digit would form a fish, but for a few extra places in one box: its fins.</source>
        <translation>رقم كان سيشكّل سمكة لولا أماكن زائدة في مربع واحد: زعانفها.</translation>
    </message>
    <message>
        <source>Cells with the same two candidates form a chain, each seeing the next.</source>
        <translation>خانات لها الاحتمالان نفسهما تشكّل سلسلة، كل منها ترى التالية.</translation>
    </message>
    <message>
        <source>Every empty cell but one has exactly two candidates.</source>
        <translation>لكل خانة فارغة احتمالان بالضبط، إلا واحدة.</translation>
    </message>
    <message>
        <source>A digit can be coloured in two separate clusters, which see each other.</source>
        <translation>يمكن تلوين رقم في شبكتين منفصلتين ترى إحداهما الأخرى.</translation>
    </message>
    <message>
        <source>Where a line crosses a box, some cells share their digits out with other cells of both.</source>
        <translation>حيث يقطع خط مربعًا، تتقاسم بعض الخانات أرقامها مع خانات أخرى من كليهما.</translation>
    </message>
    <message>
        <source>Pairs of places for one digit form a chain, each seeing the next.</source>
        <translation>أزواج من أماكن رقم واحد تشكّل سلسلة، كل منها يرى التالي.</translation>
    </message>
    <message>
        <source>Cells with two candidates form a chain, each sharing a digit with the next.</source>
        <translation>خانات لها احتمالان تشكّل سلسلة، كل منها تشارك التالية رقمًا.</translation>
    </message>
    <message>
        <source>A chain of candidates, false and true in turn, comes back to its start.</source>
        <translation>سلسلة احتمالات، خاطئة وصحيحة بالتناوب، تعود إلى بدايتها.</translation>
    </message>
    <message>
        <source>Suppose that one candidate is false, and follow what is then true and false in turn.</source>
        <translation>افترض أن احتمالًا خاطئ، وتتبّع ما يصح وما يخطئ بالتناوب.</translation>
    </message>
    <message>
        <source>Almost locked sets, with one more candidate than cells, compete for a digit.</source>
        <translation>مجموعات شبه مقفلة، احتمالاتها أكثر من خاناتها بواحد، تتنازع رقمًا.</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>هذا مجلد، وليس ملفًا.</translation>
    </message>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation>تعذّر فتح الملف: %1.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>تعذّرت قراءة الملف: %1.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>حجم الملف يتجاوز الحد الأقصى، وهو %1 ميبيبايت.</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>الإدخال القياسي</translation>
    </message>
    <message>
        <source>%1</source>
        <extracomment>A file&apos;s path. A language that runs from right to left puts it between U+202A and U+202C.</extracomment>
        <translation>‪%1‬</translation>
    </message>
</context>
<context>
    <name>TlsText</name>
    <message>
        <source>%1: This is not a readable PEM certificate.</source>
        <translation>%1: هذه ليست شهادة PEM قابلة للقراءة.</translation>
    </message>
    <message>
        <source>%1: This is not a readable PEM key of the certificate&apos;s kind, RSA or EC, without a passphrase.</source>
        <translation>%1: هذا ليس مفتاح PEM قابلًا للقراءة من نوع الشهادة، RSA أو EC، وبلا عبارة مرور.</translation>
    </message>
    <message>
        <source>%1: This key does not belong to the first certificate in %2, or is too weak to be used.</source>
        <translation>%1: هذا المفتاح لا يخص الشهادة الأولى في %2، أو أنه أضعف من أن يُستخدم.</translation>
    </message>
</context>
<context>
    <name>Tournament</name>
    <message>
        <source>Bot %1</source>
        <translation>روبوت %1</translation>
    </message>
    <message>
        <source>The tournament %1 in the lobby&apos;s database is damaged. Restore a backup, or use another data folder.</source>
        <translation>البطولة %1 في قاعدة بيانات الردهة تالفة. استعد نسخة احتياطية أو استخدم مجلد بيانات آخر.</translation>
    </message>
    <message>
        <source>This lobby holds no tournament.</source>
        <translation>لا بطولة في هذه الردهة.</translation>
    </message>
    <message>
        <source>Only the organiser can do that.</source>
        <translation>المنظّم وحده يستطيع ذلك.</translation>
    </message>
    <message>
        <source>The tournament is full.</source>
        <translation>اكتمل عدد البطولة.</translation>
    </message>
    <message>
        <source>The tournament has already begun.</source>
        <translation>بدأت البطولة بالفعل.</translation>
    </message>
    <message>
        <source>The tournament is over.</source>
        <translation>انتهت البطولة.</translation>
    </message>
    <message>
        <source>The organiser has removed you from the tournament.</source>
        <translation>أزالك المنظّم من البطولة.</translation>
    </message>
    <message>
        <source>A tournament needs at least three entrants. Bots can fill it up.</source>
        <translation>تحتاج البطولة إلى ثلاثة مشاركين على الأقل. يمكن إكمالها بالروبوتات.</translation>
    </message>
    <message>
        <source>The lobby cannot write to its disk, so nothing was changed.</source>
        <translation>لا تستطيع الردهة الكتابة على قرصها، فلم يتغير شيء.</translation>
    </message>
    <message>
        <source>That cannot be done as the tournament now stands.</source>
        <translation>لا يمكن ذلك في وضع البطولة الحالي.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Peek</source>
        <translation>تلصص</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>تدوير</translation>
    </message>
    <message>
        <source>Redact</source>
        <translation>حجب</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>درع</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>مضاعفة</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>محو</translation>
    </message>
    <message>
        <source>Blind</source>
        <translation>تعمية</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>قفل</translation>
    </message>
    <message>
        <source>You see your opponent&apos;s digits for %1. It is the same puzzle, so copy away.</source>
        <translation>ترى أرقام خصمك لمدة %1. اللغز هو نفسه، فانسخ ما شئت.</translation>
    </message>
    <message>
        <source>Your opponent&apos;s board turns a quarter, left or right, and stays that way.</source>
        <translation>تدور لوحة خصمك ربع دورة، يسارًا أو يمينًا، وتبقى كذلك.</translation>
    </message>
    <message>
        <source>A bar sweeps over one of your opponent&apos;s unfinished rows or columns, and hides it for %1.</source>
        <translation>يمر شريط فوق صف أو عمود غير مكتمل لدى خصمك، ويحجبه لمدة %1.</translation>
    </message>
    <message>
        <source>Absorbs the next ability aimed at you. The attacker still pays and waits.</source>
        <translation>يصد القدرة التالية الموجهة إليك. ويدفع المهاجم ثمنها وينتظر رغم ذلك.</translation>
    </message>
    <message>
        <source>Your cells earn twice the points for %1. Rows, columns and boxes pay as usual.</source>
        <translation>تكسب خاناتك ضعف النقاط لمدة %1. وتبقى نقاط الصفوف والأعمدة والمربعات كما هي.</translation>
    </message>
    <message>
        <source>Fills two of your empty cells, even through a freeze or a Lock. Only the lines that they complete pay.</source>
        <translation>يملأ خانتين فارغتين لديك، حتى مع التجميد أو القفل. ولا تكسب إلا نقاط الخطوط التي تكملانها.</translation>
    </message>
    <message>
        <source>Wipes all your opponent&apos;s jottings.</source>
        <translation>يمحو كل ملاحظات خصمك.</translation>
    </message>
    <message>
        <source>Blurs your opponent&apos;s own board for %1.</source>
        <translation>تشوّش على خصمك لوحته لمدة %1.</translation>
    </message>
    <message>
        <source>You pick a digit. For %1 your opponent can neither place nor jot it.</source>
        <translation>تختار رقمًا، فلا يستطيع خصمك وضعه ولا تدوينه لمدة %1.</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>أساسية</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>متقدمة</translation>
    </message>
    <message>
        <source>Elite</source>
        <translation>فائقة</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>مبتدئ</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>سهل</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>متوسط</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>صعب</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>خبير</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>هاوٍ</translation>
    </message>
    <message>
        <source>Keen</source>
        <translation>متحمس</translation>
    </message>
    <message>
        <source>Sharp</source>
        <translation>بارع</translation>
    </message>
    <message>
        <source>Wait for the countdown</source>
        <translation>انتظر العد التنازلي</translation>
    </message>
    <message>
        <source>The match is over</source>
        <translation>انتهت المباراة</translation>
    </message>
    <message>
        <source>That cell is already filled</source>
        <translation>هذه الخانة مملوءة بالفعل</translation>
    </message>
    <message>
        <source>Frozen: you cannot place yet</source>
        <translation>مجمّد: لا يمكنك وضع رقم بعد</translation>
    </message>
    <message>
        <source>That digit is locked</source>
        <translation>هذا الرقم مقفل</translation>
    </message>
    <message>
        <source>You did not bring that ability</source>
        <translation>لم تحضر هذه القدرة معك</translation>
    </message>
    <message>
        <source>That ability is cooling down</source>
        <translation>هذه القدرة قيد الشحن</translation>
    </message>
    <message>
        <source>Not enough points yet</source>
        <translation>نقاطك لا تكفي بعد</translation>
    </message>
    <message>
        <source>Your shield is already up</source>
        <translation>درعك مرفوع بالفعل</translation>
    </message>
    <message>
        <source>Lock needs a digit</source>
        <translation>القفل يحتاج إلى رقم</translation>
    </message>
    <message>
        <source>That cannot be aimed there</source>
        <translation>لا يمكن توجيهها إلى هناك</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>%1؟</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 ث</translation>
    </message>
    <message>
        <source>Sudoku</source>
        <translation>سودوكو</translation>
    </message>
    <message>
        <source>Binairo</source>
        <translation>بينايرو</translation>
    </message>
    <message>
        <source>Aquarium</source>
        <translation>أكواريوم</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Finish your own grid first</source>
        <translation>أكمل شبكتك أولًا</translation>
    </message>
    <message>
        <source>Not in this mode</source>
        <translation>غير متاح في هذا النمط</translation>
    </message>
    <message>
        <source>First throw to see who starts</source>
        <translation>ارمِ أولًا لتحديد من يبدأ</translation>
    </message>
    <message>
        <source>You have already thrown</source>
        <translation>لقد رميت بالفعل</translation>
    </message>
    <message>
        <source>It is not your turn</source>
        <translation>ليس دورك</translation>
    </message>
    <message>
        <source>Your rival must agree to that</source>
        <translation>يجب أن يوافق خصمك على ذلك</translation>
    </message>
    <message>
        <source>Stay in the last move&apos;s row or column</source>
        <translation>التزم بصف النقلة الأخيرة أو عمودها</translation>
    </message>
    <message>
        <source>The points for your cells are multiplied by %1 for %2. Rows, columns and boxes pay as usual.</source>
        <translation>تُضرب نقاط خاناتك في %1 لمدة %2. أما الصفوف والأعمدة والمربعات فكالمعتاد.</translation>
    </message>
    <message>
        <source>Fills %1 of your empty cells, even through a freeze or a Lock. Only the lines that they complete pay.</source>
        <translation>يملأ %1 من خاناتك الفارغة، حتى أثناء التجميد أو القفل. لا تُحتسب إلا الخطوط التي تكتمل بها.</translation>
    </message>
    <message>
        <source>Your cells earn twice the points for %1, and your other abilities stop resting at once.</source>
        <translation>تكسب خاناتك ضعف النقاط لمدة %1، وتُشحن قدراتك الأخرى فورًا.</translation>
    </message>
    <message>
        <source>Wipes all your opponent&apos;s jottings, and smudges some of their digits for %1 to %2: the more clues they have, the longer.</source>
        <translation>يمحو كل ملاحظات خصمك، ويطمس بعض أرقامه من %1 إلى %2: كلما زادت معطياته طالت المدة.</translation>
    </message>
    <message>
        <source>Fills one of your empty cells, even through a freeze or a Lock. Only the lines that it completes pay.</source>
        <translation>يملأ خانة فارغة لديك، حتى مع التجميد أو القفل. ولا تكسب إلا نقاط الخطوط التي تكملها.</translation>
    </message>
    <message>
        <source>You pick a digit. For %1 your opponent can neither place nor jot it. Once they need no other digit, it opens within %2.</source>
        <translation>تختار رقمًا، فلا يستطيع خصمك وضعه ولا تدوينه لمدة %1. وإن لم يبق له رقم غيره، فُتح خلال %2.</translation>
    </message>
    <message>
        <source>For %1 you see up to %2 of the digits that your opponent has placed and you have not. Copy away.</source>
        <translation>لمدة %1 ترى حتى %2 من الأرقام التي وضعها خصمك ولم تضعها أنت. فانسخها.</translation>
    </message>
    <message>
        <source>A bar hides one of your opponent&apos;s unfinished rows or columns for %1 to %2: the more clues they have, the longer.</source>
        <translation>يحجب شريط صفًا أو عمودًا غير مكتمل لدى خصمك من %1 إلى %2: كلما زادت معطياته طالت المدة.</translation>
    </message>
    <message>
        <source>Your opponent&apos;s board turns a quarter, is blurred for %1, and stays turned.</source>
        <translation>تدور لوحة خصمك ربع دورة، وتتشوش لمدة %1، وتبقى كذلك مُدارة.</translation>
    </message>
    <message>
        <source>Absorbs the next ability aimed at you, and you get the points that it cost.</source>
        <translation>يصد القدرة التالية الموجهة إليك، وتكسب النقاط التي كلّفتها.</translation>
    </message>
    <message>
        <source>They were hit only a moment ago</source>
        <translation>أُصيب هذا الخصم قبل لحظات</translation>
    </message>
</context>
<context>
    <name>sudoduel::AbilitiesScreen</name>
    <message>
        <source>Abilities</source>
        <translation>القدرات</translation>
    </message>
    <message>
        <source>Bring one of each tier. Using one spends its points, and it then rests for as many seconds.</source>
        <translation>اختر قدرة من كل فئة. استخدامها يكلّفك نقاطها، ثم تُشحن ثواني بعدد تلك النقاط.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n نقطة</numerusform>
            <numerusform>نقطة واحدة</numerusform>
            <numerusform>نقطتان</numerusform>
            <numerusform>%n نقاط</numerusform>
            <numerusform>%n نقطة</numerusform>
            <numerusform>%n نقطة</numerusform>
        </translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>هجوم</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>دعم</translation>
    </message>
    <message>
        <source>✓ Chosen</source>
        <translation>✓ مختارة</translation>
    </message>
    <message>
        <source>Bring one of each tier. Using one spends its points, and it then rests for a while.</source>
        <translation>خذ واحدة من كل فئة. استخدامها يستهلك نقاطها، ثم تستريح بعض الوقت.</translation>
    </message>
</context>
<context>
    <name>sudoduel::AbilityCard</name>
    <message>
        <source>in %1</source>
        <translation>بعد %1</translation>
    </message>
    <message numerus="yes">
        <source>%n pts</source>
        <translation>
            <numerusform>%n نقطة</numerusform>
            <numerusform>نقطة</numerusform>
            <numerusform>نقطتان</numerusform>
            <numerusform>%n نقاط</numerusform>
            <numerusform>%n نقطة</numerusform>
            <numerusform>%n نقطة</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sudoduel::AbilityFlight</name>
    <message>
        <source>%1 from %2</source>
        <extracomment>%1 is an ability, and %2 the player who used it.</extracomment>
        <translation>%1 من %2</translation>
    </message>
    <message>
        <source>%1 from %2: blocked</source>
        <translation>%1 من %2: صُدّت</translation>
    </message>
    <message>
        <source>from %1</source>
        <extracomment>Very short, after an ability&apos;s icon: who sent it.</extracomment>
        <translation>من %1</translation>
    </message>
</context>
<context>
    <name>sudoduel::BigScreen</name>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Showing a tournament</source>
        <translation>عرض بطولة</translation>
    </message>
    <message>
        <source>Big screen</source>
        <translation>الشاشة الكبيرة</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>الصفحة %1 من %2</translation>
    </message>
    <message>
        <source>Waiting for the organiser&apos;s game…</source>
        <translation>في انتظار لعبة المنظّم…</translation>
    </message>
    <message>
        <source>Looking for a tournament…</source>
        <translation>جارٍ البحث عن بطولة…</translation>
    </message>
    <message>
        <source>The tournament goes on as soon as the organiser&apos;s game is back.</source>
        <translation>تستمر البطولة فور عودة لعبة المنظّم.</translation>
    </message>
    <message>
        <source>Come and play!

1. Open SudoDuel on this network
2. Press Join when it invites you</source>
        <translation>تعال والعب!

1. افتح SudoDuel على هذه الشبكة
2. اضغط «انضم» عندما تصلك الدعوة</translation>
    </message>
    <message>
        <source>The tournament is paused.</source>
        <translation>البطولة متوقفة مؤقتًا.</translation>
    </message>
    <message>
        <source>The next match starts soon.</source>
        <translation>تبدأ المباراة التالية قريبًا.</translation>
    </message>
    <message>
        <source>Coming up</source>
        <translation>التالي</translation>
    </message>
    <message>
        <source>To join: open SudoDuel, press Play, then Join</source>
        <translation>للانضمام: افتح SudoDuel، واضغط «العب» ثم «انضم»</translation>
    </message>
    <message>
        <source>To join the next one: keep SudoDuel open</source>
        <translation>للانضمام إلى التالية: أبقِ SudoDuel مفتوحًا</translation>
    </message>
    <message>
        <source>No SudoDuel yet? Type this into a browser:</source>
        <translation>ليست لديك اللعبة؟ اكتب هذا في متصفح:</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>ابدأ</translation>
    </message>
</context>
<context>
    <name>sudoduel::BinaryBoard</name>
    <message>
        <source>Board</source>
        <translation>اللوحة</translation>
    </message>
</context>
<context>
    <name>sudoduel::BindingsPage</name>
    <message>
        <source>Key</source>
        <translation>المفتاح</translation>
    </message>
    <message>
        <source>Alternative</source>
        <translation>البديل</translation>
    </message>
    <message>
        <source>Controller</source>
        <translation>يد التحكم</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>استعادة</translation>
    </message>
    <message>
        <source>Reset: %1</source>
        <translation>استعادة: %1</translation>
    </message>
    <message>
        <source>%1 is taken</source>
        <translation>%1 مستخدَم بالفعل</translation>
    </message>
    <message>
        <source>Its default is taken</source>
        <translation>مفتاحه الافتراضي مستخدَم</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1، %2: %3</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>فارغ</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>اللاعب 2</translation>
    </message>
</context>
<context>
    <name>sudoduel::ChallengePrompt</name>
    <message>
        <source>Waiting for %1…</source>
        <translation>في انتظار %1…</translation>
    </message>
    <message>
        <source>The duel starts when they accept.</source>
        <translation>تبدأ المبارزة عندما يقبل.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>%1 challenges you</source>
        <translation>%1 يتحدّاك</translation>
    </message>
    <message>
        <source>Your friend wants a duel. It starts at once.</source>
        <translation>يريد صديقك مبارزة. تبدأ فورًا.</translation>
    </message>
    <message>
        <source>The duel starts at once.</source>
        <translation>تبدأ المبارزة فورًا.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>اقبل</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>ليس الآن</translation>
    </message>
    <message>
        <source>Starting the duel…</source>
        <translation>جارٍ بدء المبارزة…</translation>
    </message>
</context>
<context>
    <name>sudoduel::ChatBox</name>
    <message>
        <source>Nothing has been said yet.</source>
        <translation>لا رسائل بعد.</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>الدردشة</translation>
    </message>
</context>
<context>
    <name>sudoduel::ChoiceCard</name>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
</context>
<context>
    <name>sudoduel::CollectionScreen</name>
    <message numerus="yes">
        <source>%n clue(s)</source>
        <translation>
            <numerusform>بلا معطيات</numerusform>
            <numerusform>معطى واحد</numerusform>
            <numerusform>معطيان</numerusform>
            <numerusform>%n معطيات</numerusform>
            <numerusform>%n معطى</numerusform>
            <numerusform>%n معطى</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot be played</source>
        <translation>لا يمكن لعبه</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>الألغاز</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %n puzzle(s)</source>
        <translation>
            <numerusform>%1 · لا ألغاز</numerusform>
            <numerusform>%1 · لغز واحد</numerusform>
            <numerusform>%1 · لغزان</numerusform>
            <numerusform>%1 · %n ألغاز</numerusform>
            <numerusform>%1 · %n لغزًا</numerusform>
            <numerusform>%1 · %n لغز</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a puzzle</source>
        <translation>اختر لغزًا</translation>
    </message>
</context>
<context>
    <name>sudoduel::ConflictCard</name>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>تبديل</translation>
    </message>
    <message>
        <source>Take it</source>
        <translation>خذه</translation>
    </message>
    <message>
        <source>“%1” has %2, and would be left without it.</source>
        <translation>الإجراء «%1» يستخدم %2، وسيبقى من دونه.</translation>
    </message>
    <message>
        <source>“%1” has %2, and would get %3 instead.</source>
        <translation>الإجراء «%1» يستخدم %2، وسيأخذ %3 بدلًا منه.</translation>
    </message>
    <message>
        <source>While you play, %1 would be “%2”, not “%3”.</source>
        <translation>أثناء اللعب سيكون %1 «%2» لا «%3».</translation>
    </message>
</context>
<context>
    <name>sudoduel::ConnectFlow</name>
    <message>
        <source>That needs a lobby, and none is nearby. Join one by its address, or run one here.</source>
        <translation>يتطلب ذلك ردهة، ولا توجد ردهة قريبة. انضم إلى واحدة بعنوانها، أو شغّل واحدة هنا.</translation>
    </message>
    <message>
        <source>With your password, others can join at  %1</source>
        <translation>بكلمة مرورك، يمكن للآخرين الانضمام على  %1</translation>
    </message>
    <message>
        <source>  or  </source>
        <translation>  أو  </translation>
    </message>
    <message>
        <source>The result is on its way to the lobby.</source>
        <translation>النتيجة في طريقها إلى الردهة.</translation>
    </message>
    <message>
        <source>Others in the lobby can join with the code  %1</source>
        <translation>يمكن لمن في الردهة الانضمام بالرمز  %1</translation>
    </message>
    <message>
        <source>With your password, others in the lobby can join with the code  %1</source>
        <translation>بكلمة مرورك، يمكن لمن في الردهة الانضمام بالرمز  %1</translation>
    </message>
    <message>
        <source>People here see this room under Play. Its address:  %1</source>
        <translation>يرى الموجودون هذه الغرفة في «العب». عنوانها:  %1</translation>
    </message>
</context>
<context>
    <name>sudoduel::ConnectScreen</name>
    <message>
        <source>Nearby</source>
        <translation>بالقرب منك</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>اسمك</translation>
    </message>
    <message>
        <source>Password, to host with or to join</source>
        <translation>كلمة المرور، للاستضافة أو الانضمام</translation>
    </message>
    <message>
        <source>None</source>
        <translation>لا يوجد</translation>
    </message>
    <message>
        <source>Host a game</source>
        <translation>استضف لعبة</translation>
    </message>
    <message>
        <source>Open a room for a friend to join</source>
        <translation>افتح غرفة لينضم إليها صديق</translation>
    </message>
    <message>
        <source>Address or room code</source>
        <translation>العنوان أو رمز الغرفة</translation>
    </message>
    <message>
        <source>An address, or a room&apos;s four-letter code</source>
        <translation>عنوان، أو رمز غرفة من أربعة أحرف</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>اتصال</translation>
    </message>
    <message>
        <source>On your network</source>
        <translation>على شبكتك</translation>
    </message>
    <message>
        <source>Join game</source>
        <translation>انضم للعبة</translation>
    </message>
    <message>
        <source>Join lobby</source>
        <translation>انضم للردهة</translation>
    </message>
    <message>
        <source>Lobby, with a password</source>
        <translation>ردهة بكلمة مرور</translation>
    </message>
    <message numerus="yes">
        <source>Lobby · %n player(s)</source>
        <translation>
            <numerusform>ردهة · لا لاعبين</numerusform>
            <numerusform>ردهة · لاعب واحد</numerusform>
            <numerusform>ردهة · لاعبان</numerusform>
            <numerusform>ردهة · %n لاعبين</numerusform>
            <numerusform>ردهة · %n لاعبًا</numerusform>
            <numerusform>ردهة · %n لاعب</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking for games and lobbies nearby…</source>
        <translation>جارٍ البحث عن ألعاب وردهات قريبة…</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>النمط</translation>
    </message>
</context>
<context>
    <name>sudoduel::Contacts</name>
    <message>
        <source>No more people can be remembered. Forget someone first.</source>
        <translation>لا يمكن تذكّر المزيد من الأشخاص. انسَ أحدهم أولًا.</translation>
    </message>
</context>
<context>
    <name>sudoduel::ConversationCard</name>
    <message>
        <source>Write a message, and press Enter</source>
        <translation>اكتب رسالة واضغط Enter</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>Messages with %1</source>
        <translation>الرسائل مع %1</translation>
    </message>
    <message>
        <source>You: %1</source>
        <translation>أنت: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>⁨%1⁩: ⁨%2⁩</translation>
    </message>
    <message>
        <source>Sending: %1</source>
        <translation>جارٍ الإرسال: %1</translation>
    </message>
    <message>
        <source>%1 is not here now. The lobby keeps your message for %2 days.</source>
        <translation>%1 غير موجود الآن. تحفظ الردهة رسالتك %2 يومًا.</translation>
    </message>
    <message>
        <source>Whoever runs the lobby could read these messages.</source>
        <translation>قد يقرأ مشغّل الردهة هذه الرسائل.</translation>
    </message>
</context>
<context>
    <name>sudoduel::Devices</name>
    <message>
        <source>The controller was disconnected.</source>
        <translation>فُصلت يد التحكم.</translation>
    </message>
    <message numerus="yes">
        <source>%n controller(s) connected.</source>
        <translation>
            <numerusform>لا يد تحكم متصلة.</numerusform>
            <numerusform>يد تحكم واحدة متصلة.</numerusform>
            <numerusform>يدا تحكم متصلتان.</numerusform>
            <numerusform>%n أيدي تحكم متصلة.</numerusform>
            <numerusform>%n يد تحكم متصلة.</numerusform>
            <numerusform>%n يد تحكم متصلة.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sudoduel::DownloadServer</name>
    <message>
        <source>There is nothing to share. Put SudoDuel&apos;s installer or archives, under their own names, in %1</source>
        <translation>لا يوجد ما يُشارَك. ضع مثبّت SudoDuel أو أرشيفاته، بأسمائها الأصلية، في %1</translation>
    </message>
</context>
<context>
    <name>sudoduel::DrawingTools</name>
    <message>
        <source>Link from %1 in %2</source>
        <translation>رابط من %1 في %2</translation>
    </message>
    <message>
        <source>Link called off</source>
        <translation>أُلغي الرابط</translation>
    </message>
    <message>
        <source>A board holds at most %1 links. Erase some first.</source>
        <translation>تتسع اللوحة لـ %1 رابط على الأكثر. امسح بعضها أولًا.</translation>
    </message>
    <message>
        <source>There is no mark %1 here. “Options…” can fill in all marks.</source>
        <translation>لا توجد علامة %1 هنا. يمكن ملء كل العلامات من «خيارات…».</translation>
    </message>
</context>
<context>
    <name>sudoduel::DrillScreen</name>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Drill passed!</source>
        <translation>اجتزت التمرين!</translation>
    </message>
    <message>
        <source>Right in a row: %1 of %2</source>
        <translation>إجابات صحيحة متتالية: %1 من %2</translation>
    </message>
    <message>
        <source>Keep drilling</source>
        <translation>واصل التمرين</translation>
    </message>
    <message>
        <source>Read the lesson</source>
        <translation>اقرأ الدرس</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>الدرس التالي</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>كل الدروس</translation>
    </message>
    <message>
        <source>Next position</source>
        <translation>الوضعية التالية</translation>
    </message>
    <message>
        <source>Give me a nudge</source>
        <translation>أعطني إشارة</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>أرني</translation>
    </message>
    <message>
        <source>Show me why</source>
        <translation>أرني السبب</translation>
    </message>
    <message>
        <source>Make the move for me</source>
        <translation>نفّذ النقلة عني</translation>
    </message>
</context>
<context>
    <name>sudoduel::DuelBoard</name>
    <message>
        <source>Blocked!</source>
        <translation>صُدّت!</translation>
    </message>
    <message>
        <source>Lock %1</source>
        <translation>قفل %1</translation>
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
        <translation>مجمّد</translation>
    </message>
    <message>
        <source>Blinded</source>
        <translation>تعمية</translation>
    </message>
    <message>
        <source>%1 locked</source>
        <translation>%1 مقفل</translation>
    </message>
    <message>
        <source>Redacted</source>
        <translation>حجب</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>مضاعفة</translation>
    </message>
    <message>
        <source>Peeked at</source>
        <translation>تحت التلصص</translation>
    </message>
    <message>
        <source>Shielded</source>
        <translation>محمي</translation>
    </message>
    <message>
        <source>Turned</source>
        <translation>تدوير</translation>
    </message>
    <message>
        <source>Smudged</source>
        <translation>طمس</translation>
    </message>
</context>
<context>
    <name>sudoduel::ExerciseBoard</name>
    <message>
        <source>%1 struck</source>
        <extracomment>Spoken. %1 is a digit.</extracomment>
        <translation>%1 مشطوب</translation>
    </message>
    <message>
        <source>outlined</source>
        <translation>مؤطَّرة</translation>
    </message>
    <message>
        <source>shaded</source>
        <translation>مظللة</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Between the spoken phrases that describe one cell.</extracomment>
        <translation>، </translation>
    </message>
</context>
<context>
    <name>sudoduel::FeedbackScreen</name>
    <message>
        <source>What did you like, and what went wrong?</source>
        <translation>ما الذي أعجبك، وما الذي لم ينجح؟</translation>
    </message>
    <message>
        <source>What will be sent</source>
        <translation>ما سيُرسل</translation>
    </message>
    <message>
        <source>Send feedback</source>
        <translation>أرسل رأيك</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>إرسال</translation>
    </message>
    <message>
        <source>Save as a file</source>
        <translation>احفظ في ملف</translation>
    </message>
    <message>
        <source>Whoever runs the lobby %1 gets exactly this: your name and key, the game&apos;s version, and your words.</source>
        <translation>يصل إلى مشغّل الردهة %1 هذا فقط: اسمك ومفتاحك وإصدار اللعبة وكلماتك.</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>جارٍ الإرسال…</translation>
    </message>
    <message>
        <source>Write a few words first.</source>
        <translation>اكتب بضع كلمات أولًا.</translation>
    </message>
    <message>
        <source>No lobby can take it, so it becomes a file for whoever gave you the game. It holds exactly this:</source>
        <translation>لا ردهة تستقبله، فسيصبح ملفًا لمن أعطاك اللعبة. وهذا كل ما فيه:</translation>
    </message>
</context>
<context>
    <name>sudoduel::FeedbackSender</name>
    <message>
        <source>The lobby was lost before it answered.</source>
        <translation>فُقدت الردهة قبل أن تردّ.</translation>
    </message>
    <message>
        <source>Thank you! It is saved as %1</source>
        <translation>شكرًا! حُفظ باسم %1</translation>
    </message>
    <message>
        <source>The lobby cannot take more feedback just now.</source>
        <translation>لا تستطيع الردهة استقبال المزيد من الآراء الآن.</translation>
    </message>
    <message>
        <source>Thank you! The lobby has your feedback.</source>
        <translation>شكرًا! وصل رأيك إلى الردهة.</translation>
    </message>
</context>
<context>
    <name>sudoduel::FieldPane</name>
    <message>
        <source>Watching %1</source>
        <translation>تشاهد %1</translation>
    </message>
    <message>
        <source>Your target: %1</source>
        <translation>هدفك: %1</translation>
    </message>
    <message>
        <source>Your target, the nearest: %1</source>
        <translation>هدفك الأقرب: %1</translation>
    </message>
</context>
<context>
    <name>sudoduel::FirewallCard</name>
    <message>
        <source>Is a firewall in the way?</source>
        <translation>هل يعترض جدار حماية الطريق؟</translation>
    </message>
    <message>
        <source>A Linux computer with a firewall must let in TCP and UDP ports %1 to %2.</source>
        <translation>على حاسوب Linux ذي جدار حماية أن يسمح بمنافذ TCP وUDP من %1 إلى %2.</translation>
    </message>
    <message>
        <source>On a Windows computer, search the Start menu for “Allow an app through”, and tick SudoDuel under both “Private” and “Public”.</source>
        <translation>على Windows، ابحث في قائمة ابدأ عن «السماح لتطبيق»، وحدد SudoDuel تحت «خاص» و«عام» معًا.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>If this computer has a firewall, it must let in TCP and UDP ports %1 to %2. So must the other players&apos; computers. With ufw, run this in a terminal:</source>
        <translation>إن كان لهذا الحاسوب جدار حماية فعليه أن يسمح بمنافذ TCP وUDP من %1 إلى %2، وكذلك حواسيب الآخرين. مع ufw، نفّذ هذا في الطرفية:</translation>
    </message>
    <message>
        <source>Open the firewall&apos;s settings</source>
        <translation>افتح إعدادات جدار الحماية</translation>
    </message>
    <message>
        <source>They did not open. Search the Start menu for “Allow an app through”.</source>
        <translation>لم تُفتح. ابحث في قائمة ابدأ عن «السماح لتطبيق».</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>انسخ الأمر</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>تم النسخ</translation>
    </message>
    <message>
        <source>Guest and hotel Wi-Fi often block players from each other: try a phone&apos;s hotspot.</source>
        <translation>شبكات الضيوف والفنادق كثيرًا ما تعزل اللاعبين عن بعضهم: جرّب نقطة اتصال من هاتف.</translation>
    </message>
    <message>
        <source>If Windows is asking about SudoDuel, perhaps behind this window, press “Allow access” or “Allow”. The others may have to as well. If it is not asking:
1. Open the firewall&apos;s settings, and press “Change settings”. That needs an administrator.
2. Tick SudoDuel under both “Private” and “Public”, and press “OK”.
3. If SudoDuel is not listed, press “Allow another app”, and choose this file:</source>
        <translation>إن كان Windows يسأل عن SudoDuel، ربما خلف هذه النافذة، فاضغط «السماح بالوصول» أو «السماح». قد يحتاج الآخرون إلى ذلك أيضًا. وإن لم يسأل:
1. افتح إعدادات جدار الحماية واضغط «تغيير الإعدادات». يتطلب ذلك صلاحيات المسؤول.
2. حدد SudoDuel تحت «خاص» و«عام» معًا، ثم اضغط «موافق».
3. إن لم تجده فاضغط «السماح لتطبيق آخر» واختر هذا الملف:</translation>
    </message>
</context>
<context>
    <name>sudoduel::FirewallHint</name>
    <message>
        <source>Firewall help</source>
        <translation>مساعدة الجدار</translation>
    </message>
    <message>
        <source>Is someone trying to join? A firewall may be keeping them out.</source>
        <translation>هل يحاول أحد الانضمام؟ قد يمنعه جدار حماية.</translation>
    </message>
    <message>
        <source>Expecting someone? A firewall may be hiding them.</source>
        <translation>تنتظر أحدًا؟ قد يخفيه جدار حماية.</translation>
    </message>
    <message>
        <source>No answer? A firewall on either computer may be in the way.</source>
        <translation>لا رد؟ قد يكون السبب جدار حماية في أحد الحاسوبين.</translation>
    </message>
</context>
<context>
    <name>sudoduel::GameController</name>
    <message>
        <source>Your record stays at %1.</source>
        <translation>يبقى رقمك القياسي %1.</translation>
    </message>
    <message>
        <source>A new record! The old one was %1.</source>
        <translation>رقم قياسي جديد! كان السابق %1.</translation>
    </message>
    <message>
        <source>Your first record.</source>
        <translation>أول رقم قياسي لك.</translation>
    </message>
</context>
<context>
    <name>sudoduel::GameSharing</name>
    <message>
        <source>Sharing %1. For other systems, put their files in %2 and share again.</source>
        <translation>تجري مشاركة %1. للأنظمة الأخرى، ضع ملفاتها في %2 وشارك من جديد.</translation>
    </message>
</context>
<context>
    <name>sudoduel::GeneralPage</name>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>السمة</translation>
    </message>
    <message>
        <source>Blackboard</source>
        <translation>سبورة</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>ورق</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>تباين عالٍ</translation>
    </message>
    <message>
        <source>Full screen (F11)</source>
        <translation>ملء الشاشة (F11)</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>المظهر</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>حجم النص</translation>
    </message>
    <message>
        <source>Plain font</source>
        <translation>خط بسيط</translation>
    </message>
    <message>
        <source>Orange and blue, for colour blindness</source>
        <translation>برتقالي وأزرق، لعمى الألوان</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>تقليل الحركة</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>جانبك</translation>
    </message>
    <message>
        <source>Their side</source>
        <translation>جانب الخصم</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>اللغة</translation>
    </message>
    <message>
        <source>All but English are model-translated.</source>
        <translation>كل اللغات عدا الإنجليزية ترجمها نموذج ذكاء اصطناعي.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>الصوت</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>المؤثرات</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>الموسيقى</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>كتم</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>حسب النظام</translation>
    </message>
</context>
<context>
    <name>sudoduel::HelpPanel</name>
    <message>
        <source>Shades the easiest cells</source>
        <translation>يظلل أسهل الخانات</translation>
    </message>
    <message>
        <source>Lights what is involved</source>
        <translation>يبرز ما يخص الخطوة</translation>
    </message>
    <message>
        <source>Explains the step</source>
        <translation>يشرح الخطوة</translation>
    </message>
    <message>
        <source>Something on the board is wrong</source>
        <translation>في اللوحة خطأ ما</translation>
    </message>
    <message>
        <source>No step from here would be sound. Look for the slip yourself, or let Check show it.</source>
        <translation>لن تصح أي خطوة من هنا. ابحث عن الزلة بنفسك، أو اضغط «تحقق» لإظهارها.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>تحقق</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>جارٍ التفكير…</translation>
    </message>
    <message>
        <source>All correct so far</source>
        <translation>كل شيء صحيح حتى الآن</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>إرجاع</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>إصلاح</translation>
    </message>
    <message>
        <source>Solved in %1!</source>
        <translation>حللته في %1!</translation>
    </message>
    <message>
        <source>And without a single hint.</source>
        <translation>ودون أي تلميح.</translation>
    </message>
    <message numerus="yes">
        <source>With %n hint(s).</source>
        <translation>
            <numerusform>دون تلميحات.</numerusform>
            <numerusform>بتلميح واحد.</numerusform>
            <numerusform>بتلميحين.</numerusform>
            <numerusform>باستخدام %n تلميحات.</numerusform>
            <numerusform>باستخدام %n تلميحًا.</numerusform>
            <numerusform>باستخدام %n تلميح.</numerusform>
        </translation>
    </message>
    <message>
        <source>Another puzzle</source>
        <translation>لغز آخر</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>متوقف مؤقتًا</translation>
    </message>
    <message>
        <source>The timer has stopped.</source>
        <translation>توقف المؤقت.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>استئناف</translation>
    </message>
    <message>
        <source>Full, but not solved</source>
        <translation>ممتلئة، لكن غير محلولة</translation>
    </message>
    <message>
        <source>At least one entry is wrong.</source>
        <translation>إدخال واحد على الأقل خاطئ.</translation>
    </message>
    <message>
        <source>Stuck?</source>
        <translation>هل علقت؟</translation>
    </message>
    <message>
        <source>Everything that you have entered is right.</source>
        <translation>كل ما أدخلته صحيح.</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>القواعد</translation>
    </message>
    <message>
        <source>Stuck? Press %1 for a hint.</source>
        <translation>هل علقت؟ اضغط %1 للحصول على تلميح.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Careful: the centre marks of some cell leave out its answer. Check shows where.</source>
        <translation>انتبه: علامات الوسط في إحدى الخانات لا تتضمن إجابتها. التحقق يبيّن أين.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>الدرس</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>More</source>
        <translation>أوضح أكثر</translation>
    </message>
    <message>
        <source>Do it</source>
        <translation>نفّذ</translation>
    </message>
    <message>
        <source>Takes the step</source>
        <translation>ينفّذ الخطوة</translation>
    </message>
    <message>
        <source>Press Hint, or %1. It starts with where to look, and gives nothing away until you ask for more.</source>
        <translation>اضغط «تلميح» أو %1. يبدأ بمكان النظر، ولا يكشف شيئًا حتى تطلب المزيد.</translation>
    </message>
    <message>
        <source>This puzzle needs this technique. Fill in what you can, and then look for it.</source>
        <translation>يحتاج هذا اللغز إلى هذا الأسلوب. املأ ما تستطيع، ثم ابحث عنه.</translation>
    </message>
</context>
<context>
    <name>sudoduel::HowToPlayScreen</name>
    <message>
        <source>How to play</source>
        <translation>طريقة اللعب</translation>
    </message>
    <message>
        <source>Fill the grid so that every row, column and box holds each digit from 1 to 9 once.</source>
        <translation>املأ الشبكة بحيث يحوي كل صف وعمود ومربع كل رقم من 1 إلى 9 مرة واحدة.</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>سابِق</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>اجمع النقاط</translation>
    </message>
    <message>
        <source>Don&apos;t guess</source>
        <translation>لا تخمّن</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>قاتِل</translation>
    </message>
    <message>
        <source>Spend points on the three abilities that you bring, to slow your opponent or help yourself.</source>
        <translation>أنفق النقاط على القدرات الثلاث التي تختارها، لتبطئ خصمك أو تساعد نفسك.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>، </translation>
    </message>
    <message>
        <source>  or  </source>
        <translation>  أو  </translation>
    </message>
    <message>
        <source>Hold %1, point, release</source>
        <translation>اضغط مطولًا على %1، وجّه، أفلت</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>لوحة المفاتيح</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>الفأرة</translation>
    </message>
    <message>
        <source>Controller</source>
        <translation>يد التحكم</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>التحرك</translation>
    </message>
    <message>
        <source>Click a cell</source>
        <translation>انقر خانة</translation>
    </message>
    <message>
        <source>Left stick</source>
        <translation>العصا اليسرى</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>وضع رقم</translation>
    </message>
    <message>
        <source> to </source>
        <translation> إلى </translation>
    </message>
    <message>
        <source>Click the keypad</source>
        <translation>انقر لوحة الأرقام</translation>
    </message>
    <message>
        <source>Jot</source>
        <translation>تدوين</translation>
    </message>
    <message>
        <source>%1 + digit, or %2 to toggle</source>
        <translation>%1 + رقم، أو %2 للتبديل</translation>
    </message>
    <message>
        <source>Right-click the keypad</source>
        <translation>نقرة يمنى على لوحة الأرقام</translation>
    </message>
    <message>
        <source>Clear jottings</source>
        <translation>مسح الملاحظات</translation>
    </message>
    <message>
        <source>Click the button</source>
        <translation>انقر الزر</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>القدرات</translation>
    </message>
    <message>
        <source>Click a card</source>
        <translation>انقر بطاقة</translation>
    </message>
    <message>
        <source>Back, resign</source>
        <translation>رجوع، استسلام</translation>
    </message>
    <message>
        <source>Click Menu</source>
        <translation>انقر «القائمة»</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>الأنماط</translation>
    </message>
    <message>
        <source>Learn by playing</source>
        <translation>تعلّم باللعب</translation>
    </message>
    <message>
        <source>You both solve one puzzle. The first to fill it wins; if time runs out, whoever is further along.</source>
        <translation>تحلان اللغز نفسه. يفوز من يكمله أولًا؛ وإن انتهى الوقت، فالأكثر تقدمًا.</translation>
    </message>
    <message>
        <source>About %1 points for a digit at first try, %2 if you jotted there, and %3 for each row, column or box.</source>
        <translation>نقاطك: نحو %1 للرقم من أول محاولة، و%2 إن دوّنت في خانته، و%3 لكل صف أو عمود أو مربع.</translation>
    </message>
    <message>
        <source>A wrong digit freezes your board: briefly at first, then longer. A wrong guess also gives your opponent points and digits.</source>
        <translation>الرقم الخاطئ يجمّد لوحتك: قليلًا في البداية، ثم أطول. والتخمين الخاطئ يمنح خصمك نقاطًا وأرقامًا.</translation>
    </message>
</context>
<context>
    <name>sudoduel::IntermissionScreen</name>
    <message>
        <source>Watching</source>
        <translation>المشاهدة</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>مغادرة</translation>
    </message>
    <message>
        <source>This room is full. Its next match will show here, %1 behind the players.</source>
        <translation>هذه الغرفة ممتلئة. ستُعرض مباراتها التالية هنا، بتأخير %1 عن اللاعبين.</translation>
    </message>
</context>
<context>
    <name>sudoduel::JournalFile</name>
    <message>
        <source>This is not the first line of a SudoDuel journal.</source>
        <translation>هذا ليس السطر الأول من سجل SudoDuel.</translation>
    </message>
    <message>
        <source>The journal is from a newer SudoDuel.</source>
        <translation>السجل من إصدار أحدث من SudoDuel.</translation>
    </message>
    <message>
        <source>This line is damaged, or from a newer SudoDuel.</source>
        <translation>هذا السطر تالف، أو من إصدار أحدث من SudoDuel.</translation>
    </message>
    <message>
        <source>Its moves do not fit together.</source>
        <translation>حركاتها غير متسقة.</translation>
    </message>
    <message>
        <source>An unfinished match cannot be rejoined. %1</source>
        <translation>تتعذر العودة إلى مباراة غير منتهية. %1</translation>
    </message>
    <message>
        <source>%1 cannot be written: is the disk full? The match goes on, but cannot be rejoined after a crash.</source>
        <translation>تتعذر الكتابة في %1: هل امتلأ القرص؟ تستمر المباراة، لكن لا يمكن العودة إليها بعد تعطل.</translation>
    </message>
</context>
<context>
    <name>sudoduel::KeyMap</name>
    <message>
        <source>no key</source>
        <translation>بلا مفتاح</translation>
    </message>
    <message>
        <source>%1 / %2 + stick</source>
        <translation>%1 / %2 + العصا</translation>
    </message>
</context>
<context>
    <name>sudoduel::Keypad</name>
    <message numerus="yes">
        <source>%n left</source>
        <extracomment>On a small key, under its digit: how many of that digit are still to be placed. Very short.</extracomment>
        <translation>
            <numerusform>بقي %n</numerusform>
            <numerusform>بقي %n</numerusform>
            <numerusform>بقي %n</numerusform>
            <numerusform>بقي %n</numerusform>
            <numerusform>بقي %n</numerusform>
            <numerusform>بقي %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sudoduel::LadderScreen</name>
    <message>
        <source>The ladder</source>
        <translation>السلّم</translation>
    </message>
    <message>
        <source>You have reached the top.</source>
        <translation>لقد بلغت القمة.</translation>
    </message>
    <message>
        <source>At your pace you may skip ahead as far as %1.</source>
        <translation>بوتيرتك يمكنك التقدم مباشرة حتى %1.</translation>
    </message>
    <message>
        <source>You both get the same puzzle. Each win opens the next rival.</source>
        <translation>لكليكما اللغز نفسه. كل فوز يفتح المنافس التالي.</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Abilities: %1</source>
        <translation>القدرات: %1</translation>
    </message>
    <message>
        <source>, </source>
        <translation>، </translation>
    </message>
    <message>
        <source>Duel %1</source>
        <translation>بارِز %1</translation>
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
        <translation>الترتيب</translation>
    </message>
    <message>
        <source>#</source>
        <translation>#</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>اللاعب</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>التصنيف</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>المباريات</translation>
    </message>
    <message>
        <source>When</source>
        <translation>الموعد</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>الخصم</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>Asking the lobby…</source>
        <translation>جارٍ سؤال الردهة…</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>المتصدرون</translation>
    </message>
    <message>
        <source>Choose a player to see their matches</source>
        <translation>اختر لاعبًا لترى مبارياته</translation>
    </message>
    <message>
        <source>A question mark shows a provisional rating, which rests on few matches.</source>
        <translation>علامة الاستفهام تعني تصنيفًا مبدئيًا، مبنيًا على مباريات قليلة.</translation>
    </message>
    <message>
        <source>%1 (bot)</source>
        <translation>%1 (روبوت)</translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation>%1 (أنت)</translation>
    </message>
    <message>
        <source>Nobody has played a rated match yet.</source>
        <translation>لم يلعب أحد مباراة مصنّفة بعد.</translation>
    </message>
    <message>
        <source>Lost, %1</source>
        <translation>خسارة، %1</translation>
    </message>
    <message>
        <source>Drew, %1</source>
        <translation>تعادل، %1</translation>
    </message>
    <message>
        <source>Won, %1</source>
        <translation>فوز، %1</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>معلّقة</translation>
    </message>
    <message>
        <source>Disputed</source>
        <translation>محل خلاف</translation>
    </message>
    <message>
        <source>Not rated</source>
        <translation>غير مصنّفة</translation>
    </message>
    <message>
        <source>d MMM HH:mm</source>
        <translation>d MMM HH:mm</translation>
    </message>
    <message>
        <source>No quick-play matches yet.</source>
        <translation>لا مباريات لعب سريع بعد.</translation>
    </message>
    <message>
        <source>Your matches</source>
        <translation>مبارياتك</translation>
    </message>
    <message>
        <source>Matches of %1</source>
        <translation>مباريات %1</translation>
    </message>
    <message>
        <source>%1 · Disputed: %2</source>
        <translation>%1 · محل خلاف: %2</translation>
    </message>
</context>
<context>
    <name>sudoduel::LessonListScreen</name>
    <message>
        <source>Lessons</source>
        <translation>الدروس</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>تعلّم</translation>
    </message>
    <message>
        <source>Drills passed: %1 of %2</source>
        <translation>التمارين المجتازة: %1 من %2</translation>
    </message>
    <message>
        <source>Start: %1</source>
        <extracomment>A button. %1 is a lesson&apos;s name.</extracomment>
        <translation>ابدأ: %1</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>التالي: %1</translation>
    </message>
    <message>
        <source>Or pick any lesson below</source>
        <translation>أو اختر أي درس أدناه</translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>متقَن</translation>
    </message>
    <message>
        <source>Drill passed</source>
        <translation>التمرين مجتاز</translation>
    </message>
    <message>
        <source>Lesson done</source>
        <translation>الدرس منجز</translation>
    </message>
</context>
<context>
    <name>sudoduel::LessonScreen</name>
    <message>
        <source>Lesson %1 of %2</source>
        <translation>الدرس %1 من %2</translation>
    </message>
    <message>
        <source>On this board:</source>
        <translation>على هذه اللوحة:</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>جرّب</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>A puzzle that needs it</source>
        <translation>لغز يحتاج إليه</translation>
    </message>
</context>
<context>
    <name>sudoduel::LetterBoard</name>
    <message>
        <source>Other letters (Y)</source>
        <translation>أحرف أخرى (Y)</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>مسافة</translation>
    </message>
    <message>
        <source>Delete (X)</source>
        <translation>حذف (X)</translation>
    </message>
    <message>
        <source>Done (Start)</source>
        <translation>تم (Start)</translation>
    </message>
</context>
<context>
    <name>sudoduel::Listener</name>
    <message>
        <source>The network interface %1 is down or has no address.</source>
        <translation>واجهة الشبكة %1 متوقفة أو بلا عنوان.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 إلى %2</translation>
    </message>
    <message>
        <source>Cannot listen on port %1: %2. Close what uses it, or choose another port.</source>
        <translation>تعذّر الاستماع على المنفذ %1: %2. أغلق ما يستخدمه، أو اختر منفذًا آخر.</translation>
    </message>
</context>
<context>
    <name>sudoduel::LiveBoardView</name>
    <message>
        <source>%1: %2 to go</source>
        <translation>%1: بقي %2</translation>
    </message>
    <message>
        <source>%1! %2</source>
        <translation>%1! %2</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>خطأ</translation>
    </message>
    <message>
        <source>%1 to go</source>
        <translation>بقي %1</translation>
    </message>
</context>
<context>
    <name>sudoduel::LobbyController</name>
    <message>
        <source>Another SudoDuel is using this data folder. Run the lobby from that one.</source>
        <translation>نسخة أخرى من SudoDuel تستخدم مجلد البيانات هذا. شغّل الردهة منها.</translation>
    </message>
    <message>
        <source>The lobby is waiting for your opponent&apos;s report.</source>
        <translation>الردهة تنتظر تقرير خصمك.</translation>
    </message>
    <message>
        <source>Your rating went from %1 to %2.</source>
        <translation>تغيّر تصنيفك من %1 إلى %2.</translation>
    </message>
    <message>
        <source>The reports of this match disagree, so it is not rated.</source>
        <translation>تقريرا هذه المباراة متعارضان، لذا لن تُصنَّف.</translation>
    </message>
    <message>
        <source>The lobby could not confirm this match, so it is not rated.</source>
        <translation>لم تتمكن الردهة من تأكيد هذه المباراة، لذا لن تُصنَّف.</translation>
    </message>
</context>
<context>
    <name>sudoduel::LobbyPanel</name>
    <message>
        <source>Play a bot while you wait</source>
        <translation>العب ضد روبوت وأنت تنتظر</translation>
    </message>
    <message>
        <source>Public rooms</source>
        <translation>الغرف العامة</translation>
    </message>
    <message>
        <source>Open a public room</source>
        <translation>افتح غرفة عامة</translation>
    </message>
    <message>
        <source>Open a private room</source>
        <translation>افتح غرفة خاصة</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>المتصدرون</translation>
    </message>
    <message>
        <source>Forget the old lobby</source>
        <translation>انسَ الردهة القديمة</translation>
    </message>
    <message>
        <source>No public room is open.</source>
        <translation>لا توجد غرفة عامة مفتوحة.</translation>
    </message>
    <message>
        <source>A lobby adds rated quick play, rooms and a leaderboard. Join one nearby, or run one here.</source>
        <translation>تتيح الردهة لعبًا سريعًا مصنّفًا وغرفًا وقائمة متصدرين. انضم إلى ردهة قريبة، أو شغّل واحدة هنا.</translation>
    </message>
    <message>
        <source>Leave the lobby</source>
        <translation>غادر الردهة</translation>
    </message>
    <message>
        <source>Stop your lobby</source>
        <translation>أوقف ردهتك</translation>
    </message>
    <message>
        <source>Run a lobby here</source>
        <translation>شغّل ردهة هنا</translation>
    </message>
    <message>
        <source>Through a lobby</source>
        <translation>عبر ردهة</translation>
    </message>
    <message>
        <source>Signing in to %1…</source>
        <translation>جارٍ الدخول إلى %1…</translation>
    </message>
    <message>
        <source>The link to %1 was lost. Trying again…</source>
        <translation>انقطع الاتصال مع %1. جارٍ إعادة المحاولة…</translation>
    </message>
    <message>
        <source>Lobby: %1</source>
        <translation>الردهة: %1</translation>
    </message>
    <message>
        <source>Your lobby, at %1</source>
        <translation>ردهتك، على %1</translation>
    </message>
    <message>
        <source>%1 · Your rating: %2</source>
        <translation>%1 · تصنيفك: %2</translation>
    </message>
    <message>
        <source>Looking for an opponent… %1</source>
        <translation>جارٍ البحث عن خصم… %1</translation>
    </message>
    <message>
        <source>In the queue: %1 · Press again to stop</source>
        <translation>في الانتظار: %1 · اضغط مجددًا للإيقاف</translation>
    </message>
    <message>
        <source>Joining the room…</source>
        <translation>جارٍ الانضمام إلى الغرفة…</translation>
    </message>
    <message>
        <source>Press to stop</source>
        <translation>اضغط للإيقاف</translation>
    </message>
    <message>
        <source>Quick play</source>
        <translation>لعب سريع</translation>
    </message>
    <message>
        <source>A rated duel against someone near your strength</source>
        <translation>مبارزة مصنّفة ضد لاعب قريب من مستواك</translation>
    </message>
    <message>
        <source>A rated match in balanced teams</source>
        <translation>مباراة مصنّفة بفريقين متوازنين</translation>
    </message>
    <message>
        <source>With someone near your strength; not rated</source>
        <translation>مع لاعب قريب من مستواك؛ غير مصنّفة</translation>
    </message>
    <message>
        <source>Start a race</source>
        <translation>ابدأ سباقًا</translation>
    </message>
    <message>
        <source>Opens a public room; not rated</source>
        <translation>غرفة عامة؛ بلا تصنيف</translation>
    </message>
</context>
<context>
    <name>sudoduel::LobbyPeople</name>
    <message>
        <source>This lobby is too old to show friends or carry messages.</source>
        <translation>هذه الردهة أقدم من أن تعرض الأصدقاء أو تنقل الرسائل.</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>الرسائل</translation>
    </message>
    <message>
        <source>%1 has written to you. Read it under Play.</source>
        <translation>كتب إليك %1. اقرأ الرسالة في «العب».</translation>
    </message>
    <message>
        <source>You have new messages. Read them under Play.</source>
        <translation>لديك رسائل جديدة. اقرأها في «العب».</translation>
    </message>
</context>
<context>
    <name>sudoduel::LobbyServer</name>
    <message>
        <source>Another lobby is using %1. Stop it, or use another data folder.</source>
        <translation>ردهة أخرى تستخدم %1. أوقفها، أو استخدم مجلد بيانات آخر.</translation>
    </message>
    <message>
        <source>The lobby cannot write to its database (%1). Players keep their results, and send them again when they next sign in.</source>
        <translation>تتعذر على الردهة الكتابة في قاعدة بياناتها (%1). يحتفظ اللاعبون بنتائجهم ويرسلونها عند دخولهم التالي.</translation>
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
        <translation>هل تعود إلى مباراتك؟</translation>
    </message>
    <message>
        <source>It was interrupted, and its clock is still running.</source>
        <translation>انقطعت المباراة، وما زال وقتها يجري.</translation>
    </message>
    <message>
        <source>Rejoin</source>
        <translation>عودة</translation>
    </message>
    <message>
        <source>Give it up</source>
        <translation>استسلام</translation>
    </message>
    <message>
        <source>It was interrupted, and goes on from your last move.</source>
        <translation>انقطعت المباراة، وستُستأنف من آخر حركة لك.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>انضم</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>شاهد</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>افتح</translation>
    </message>
    <message>
        <source>The tournament stops for everyone until you open the game again.</source>
        <translation>تتوقف البطولة للجميع حتى تفتح اللعبة من جديد.</translation>
    </message>
    <message>
        <source>Your match is still running, and you would leave it.</source>
        <translation>مباراتك ما زالت جارية، وستغادرها.</translation>
    </message>
    <message>
        <source>Quit SudoDuel?</source>
        <translation>إنهاء SudoDuel؟</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>ابقَ</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>خروج</translation>
    </message>
    <message>
        <source>Your other puzzle is saved. It waits for you in Practice.</source>
        <translation>تم حفظ لغزك الآخر. ينتظرك في «تدريب».</translation>
    </message>
</context>
<context>
    <name>sudoduel::MatchFeed</name>
    <message>
        <source>You used %1</source>
        <translation>استخدمت «%1»</translation>
    </message>
    <message>
        <source>%1 used %2</source>
        <translation>استخدم %1 «%2»</translation>
    </message>
    <message>
        <source>%1 was blocked</source>
        <translation>صُدّت قدرة %1</translation>
    </message>
    <message>
        <source>%1 timed out</source>
        <translation>نفد وقت %1</translation>
    </message>
    <message>
        <source>%1 passed</source>
        <translation>مرّر %1 دوره</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <extracomment>In a narrow column, so keep it short. %3 is the digit that a hint has filled in.</extracomment>
        <translation>صف %1، عمود %2: %3</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>روبوت</translation>
    </message>
    <message>
        <source>%1 guessed wrong</source>
        <translation>أخطأ %1 التخمين</translation>
    </message>
    <message numerus="yes">
        <source>Wrong: rival +%n cell(s)</source>
        <extracomment>In a narrow column. A mistake has filled so many cells of the other side.</extracomment>
        <translation>
            <numerusform>خطأ: للخصم خانات +%n</numerusform>
            <numerusform>خطأ: للخصم خانات +%n</numerusform>
            <numerusform>خطأ: للخصم خانات +%n</numerusform>
            <numerusform>خطأ: للخصم خانات +%n</numerusform>
            <numerusform>خطأ: للخصم خانات +%n</numerusform>
            <numerusform>خطأ: للخصم خانات +%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They erred: +%n cell(s)</source>
        <translation>
            <numerusform>أخطأ الخصم: خانات +%n</numerusform>
            <numerusform>أخطأ الخصم: خانات +%n</numerusform>
            <numerusform>أخطأ الخصم: خانات +%n</numerusform>
            <numerusform>أخطأ الخصم: خانات +%n</numerusform>
            <numerusform>أخطأ الخصم: خانات +%n</numerusform>
            <numerusform>أخطأ الخصم: خانات +%n</numerusform>
        </translation>
    </message>
    <message>
        <source>Guess: rival +%1 pts</source>
        <extracomment>In a narrow column. %1 is the points that a wrong guess gives the other side.</extracomment>
        <translation>تخمين: للخصم +%1 نقطة</translation>
    </message>
    <message>
        <source>Their guess: +%1 pts</source>
        <translation>أخطأ الخصم: +%1 نقطة</translation>
    </message>
</context>
<context>
    <name>sudoduel::MatchMenu</name>
    <message>
        <source>Move</source>
        <translation>التحرك</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>وضع رقم</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 إلى %2</translation>
    </message>
    <message>
        <source>Jot</source>
        <translation>تدوين</translation>
    </message>
    <message>
        <source>Clear jottings</source>
        <translation>مسح الملاحظات</translation>
    </message>
    <message>
        <source>The clock is still running.</source>
        <translation>الوقت ما زال يجري.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>واصل اللعب</translation>
    </message>
    <message>
        <source>Change keys</source>
        <translation>غيّر المفاتيح</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>القائمة</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>الصوت</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>المفاتيح</translation>
    </message>
    <message>
        <source>Say a phrase</source>
        <translation>قل عبارة</translation>
    </message>
</context>
<context>
    <name>sudoduel::MatchScreen</name>
    <message>
        <source>Menu</source>
        <translation>القائمة</translation>
    </message>
    <message>
        <source>Connection unstable. Waiting %1 more.</source>
        <translation>الاتصال غير مستقر. المهلة المتبقية %1.</translation>
    </message>
    <message>
        <source>Direct · %1 ms</source>
        <translation>مباشر · %1 م.ث</translation>
    </message>
    <message>
        <source>Relayed · %1 ms</source>
        <translation>عبر وسيط · %1 م.ث</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>واصل اللعب</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>استسلام</translation>
    </message>
    <message>
        <source>%1 to tell your team · %2 to pick a target</source>
        <translation>‏%1 لمراسلة فريقك · %2 لاختيار هدف</translation>
    </message>
    <message>
        <source>%1 to say something</source>
        <translation>‏%1 لتقول شيئًا</translation>
    </message>
    <message>
        <source>A bot takes your seat, and it counts as your loss.</source>
        <translation>سيأخذ روبوت مقعدك، وتُحتسب عليك خسارة.</translation>
    </message>
    <message>
        <source>The others play on without you.</source>
        <translation>سيواصل الآخرون اللعب من دونك.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>مغادرة</translation>
    </message>
    <message>
        <source>You are the host, so it ends the match for everyone.</source>
        <translation>أنت المضيف، لذا ستنتهي المباراة للجميع.</translation>
    </message>
    <message>
        <source>Solve the rest?</source>
        <translation>هل تريد حلّ الباقي تلقائيًا؟</translation>
    </message>
    <message>
        <source>It ends the game, and sets no record.</source>
        <translation>ستنتهي اللعبة دون تسجيل رقم قياسي.</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>حل تلقائي</translation>
    </message>
    <message>
        <source>%1 would lose.</source>
        <translation>سيخسر %1.</translation>
    </message>
    <message>
        <source>%1 to chat · %2 to pick a player</source>
        <translation>‏%1 للدردشة · %2 لاختيار لاعب</translation>
    </message>
    <message>
        <source>Say</source>
        <extracomment>On a small button, which opens the set phrases.</extracomment>
        <translation>قل</translation>
    </message>
    <message>
        <source>You take the last free place, and watch the others.</source>
        <translation>تأخذ آخر مركز شاغر وتشاهد الآخرين.</translation>
    </message>
    <message>
        <source>Drop out</source>
        <translation>انسحب</translation>
    </message>
    <message>
        <source>Host lost. Play on: a new one takes over in %1.</source>
        <translation>فُقد المضيف. واصل: يتولى آخر بعد %1.</translation>
    </message>
</context>
<context>
    <name>sudoduel::MenuScreen</name>
    <message>
        <source>Play</source>
        <translation>العب</translation>
    </message>
    <message>
        <source>Against a bot or a friend</source>
        <translation>ضد روبوت أو صديق</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>تدريب</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>القدرات</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>طريقة اللعب</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>الإعدادات</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>خروج</translation>
    </message>
    <message>
        <source>One Sudoku. Two players. No mercy.</source>
        <translation>سودوكو واحد. لاعبان. بلا رحمة.</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>التسجيلات</translation>
    </message>
    <message>
        <source>Send feedback</source>
        <translation>أرسل رأيك</translation>
    </message>
    <message>
        <source>Continue your last puzzle</source>
        <translation>تابع لغزك الأخير</translation>
    </message>
    <message>
        <source>Played on %1</source>
        <translation>لُعب في %1</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>تعلّم</translation>
    </message>
</context>
<context>
    <name>sudoduel::MessagePanel</name>
    <message>
        <source>Next link</source>
        <translation>الرابط التالي</translation>
    </message>
</context>
<context>
    <name>sudoduel::ModeListScreen</name>
    <message>
        <source>Same screen</source>
        <translation>شاشة واحدة</translation>
    </message>
    <message>
        <source>More ways to play</source>
        <translation>طرق أخرى للعب</translation>
    </message>
    <message>
        <source>A duel on one keyboard, or two controllers</source>
        <translation>مبارزة بلوحة مفاتيح واحدة، أو بيدَي تحكم</translation>
    </message>
</context>
<context>
    <name>sudoduel::ModeSetupScreen</name>
    <message>
        <source>Bot level</source>
        <translation>مستوى الروبوت</translation>
    </message>
    <message>
        <source>Play with bots</source>
        <translation>العب مع روبوتات</translation>
    </message>
    <message>
        <source>Play with a bot</source>
        <translation>العب مع روبوت</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>ابدأ</translation>
    </message>
    <message>
        <source>Two at this computer</source>
        <translation>لاعبان على هذا الحاسوب</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>ضيف</translation>
    </message>
    <message>
        <source>Your record: %1</source>
        <translation>رقمك القياسي: %1</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>اللاعبون</translation>
    </message>
    <message>
        <source>Play with people here</source>
        <translation>العب مع الموجودين</translation>
    </message>
</context>
<context>
    <name>sudoduel::NearbyPeople</name>
    <message>
        <source>%1 says: not now.</source>
        <translation>يقول %1: ليس الآن.</translation>
    </message>
    <message>
        <source>%1 is busy. Try again in a moment.</source>
        <translation>%1 مشغول. حاول بعد قليل.</translation>
    </message>
    <message>
        <source>%1 did not answer.</source>
        <translation>لم يردّ %1.</translation>
    </message>
    <message>
        <source>%1 cannot be reached. Their game may have closed, or a firewall is in the way.</source>
        <translation>تعذّر الوصول إلى %1. ربما أُغلقت لعبته أو يعترض جدار حماية.</translation>
    </message>
    <message>
        <source>%1 challenged you, and is no longer waiting.</source>
        <translation>تحدّاك %1، ولم يعد ينتظر.</translation>
    </message>
    <message>
        <source>The duel with %1 could not start. A firewall may be in the way.</source>
        <translation>تعذّر بدء المبارزة مع %1. ربما يعترض جدار حماية.</translation>
    </message>
</context>
<context>
    <name>sudoduel::PaceChart</name>
    <message>
        <source>Pace over time</source>
        <translation>الوتيرة عبر الزمن</translation>
    </message>
    <message>
        <source>Play a duel, and your pace will be shown here.</source>
        <translation>العب مبارزة وستظهر وتيرتك هنا.</translation>
    </message>
    <message>
        <source>From %1 a cell on %2 to %3 now. The latest races: %4.</source>
        <translation>من %1 للخانة في %2 إلى %3 الآن. آخر السباقات: %4.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>، </translation>
    </message>
</context>
<context>
    <name>sudoduel::PartyFlow</name>
    <message>
        <source>To the tournament</source>
        <translation>إلى البطولة</translation>
    </message>
    <message>
        <source>Another lobby</source>
        <translation>ردهة أخرى</translation>
    </message>
    <message>
        <source>A different lobby was at this address before. Trust the new one?</source>
        <translation>كانت في هذا العنوان ردهة أخرى. هل تثق بالجديدة؟</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Trust it</source>
        <translation>ثق بها</translation>
    </message>
    <message>
        <source>Save the standings</source>
        <translation>احفظ الترتيب</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>حُفظ باسم %1</translation>
    </message>
    <message>
        <source>Call it off?</source>
        <translation>هل تلغيها؟</translation>
    </message>
    <message>
        <source>The tournament has not started. It ends for everyone.</source>
        <translation>لم تبدأ البطولة. ستنتهي للجميع.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>ابقَ</translation>
    </message>
    <message>
        <source>Call it off</source>
        <translation>ألغِها</translation>
    </message>
    <message>
        <source>Leave it?</source>
        <translation>هل تغادر؟</translation>
    </message>
    <message>
        <source>The tournament goes on, and you lose the matches that you miss.</source>
        <translation>تستمر البطولة، وتخسر المباريات التي تفوتك.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>غادر</translation>
    </message>
    <message>
        <source>Back to the tournament in a moment.</source>
        <translation>ستعود إلى البطولة بعد لحظة.</translation>
    </message>
    <message>
        <source>The game is no longer shared.</source>
        <translation>توقفت مشاركة اللعبة.</translation>
    </message>
</context>
<context>
    <name>sudoduel::PartyPrompt</name>
    <message>
        <source>You are invited to a tournament.</source>
        <translation>أنت مدعوّ إلى بطولة.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>انضم</translation>
    </message>
    <message>
        <source>Be the big screen</source>
        <translation>كن الشاشة الكبيرة</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>ليس الآن</translation>
    </message>
</context>
<context>
    <name>sudoduel::PeopleFlow</name>
    <message>
        <source>Remove friend</source>
        <translation>أزل الصديق</translation>
    </message>
    <message>
        <source>Add friend</source>
        <translation>أضف صديقًا</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>ألغِ الكتم</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>اكتم</translation>
    </message>
    <message>
        <source>Unblock</source>
        <translation>ألغِ الحظر</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>احظر</translation>
    </message>
    <message>
        <source>%1 is blocked. To undo that, press your own name.</source>
        <translation>حُظر %1. للتراجع اضغط اسمك.</translation>
    </message>
    <message>
        <source>%1 invites everyone to a race. Join it under Play.</source>
        <translation>دعوة للجميع إلى سباق من %1. انضم من «العب».</translation>
    </message>
    <message>
        <source>%1 is now your friend.</source>
        <translation>أُضيف %1 إلى أصدقائك.</translation>
    </message>
</context>
<context>
    <name>sudoduel::PeopleList</name>
    <message>
        <source>Nobody yet. Anyone on your network who opens SudoDuel appears here.</source>
        <translation>لا أحد بعد. يظهر هنا كل من يفتح SudoDuel على شبكتك.</translation>
    </message>
    <message>
        <source>People here</source>
        <translation>الموجودون هنا</translation>
    </message>
    <message>
        <source>Options for %1</source>
        <translation>خيارات %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>sudoduel::PhraseCard</name>
    <message>
        <source>Say to %1</source>
        <translation>قل لـ%1</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>واصل اللعب</translation>
    </message>
    <message>
        <source>Good luck!</source>
        <translation>حظًا طيبًا!</translation>
    </message>
    <message>
        <source>Nice one!</source>
        <translation>أحسنت!</translation>
    </message>
    <message>
        <source>Oops!</source>
        <translation>أوه!</translation>
    </message>
    <message>
        <source>Watch out!</source>
        <translation>احذر!</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>مباراة رائعة!</translation>
    </message>
    <message>
        <source>One more?</source>
        <translation>واحدة أخرى؟</translation>
    </message>
</context>
<context>
    <name>sudoduel::PickCard</name>
    <message>
        <source>There is nothing to choose yet.</source>
        <translation>لا شيء لتختاره بعد.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
</context>
<context>
    <name>sudoduel::PlaceBar</name>
    <message>
        <source>Out</source>
        <extracomment>Very short, beside a player who has dropped out of a race.</extracomment>
        <translation>خرج</translation>
    </message>
    <message>
        <source>Place %1: %2, %3</source>
        <extracomment>Spoken. %2 is a player, and %3 their time or progress.</extracomment>
        <translation>المركز %1: %2، %3</translation>
    </message>
</context>
<context>
    <name>sudoduel::PlayScreen</name>
    <message>
        <source>Duel a bot</source>
        <translation>بارِز روبوتًا</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>العب</translation>
    </message>
    <message>
        <source>More ways to play</source>
        <translation>طرق أخرى للعب</translation>
    </message>
    <message>
        <source>All rivals</source>
        <translation>كل المنافسين</translation>
    </message>
    <message>
        <source>Change your name or badge</source>
        <translation>غيّر اسمك أو شارتك</translation>
    </message>
    <message>
        <source>Elsewhere…</source>
        <translation>في مكان آخر…</translation>
    </message>
    <message>
        <source>Host a room, or use an address or code</source>
        <translation>استضف غرفة، أو استخدم عنوانًا أو رمزًا</translation>
    </message>
    <message>
        <source>Hide me</source>
        <translation>أخفِني</translation>
    </message>
    <message>
        <source>People here</source>
        <translation>الموجودون هنا</translation>
    </message>
    <message>
        <source>Start a tournament</source>
        <translation>ابدأ بطولة</translation>
    </message>
    <message>
        <source>Everyone here is invited</source>
        <translation>كل الموجودين مدعوّون</translation>
    </message>
    <message>
        <source>Quick play</source>
        <translation>لعب سريع</translation>
    </message>
    <message>
        <source>A rated match through a lobby</source>
        <translation>مباراة مصنّفة عبر ردهة</translation>
    </message>
    <message>
        <source>Race, teams, co-op, same screen, turns</source>
        <translation>سباق وفرق وتعاون والمزيد</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>الملف</translation>
    </message>
</context>
<context>
    <name>sudoduel::PlaybackScreen</name>
    <message>
        <source>Time</source>
        <translation>الوقت</translation>
    </message>
    <message>
        <source>Speed ×%1</source>
        <translation>السرعة ×%1</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>تشغيل</translation>
    </message>
</context>
<context>
    <name>sudoduel::PlayerControls</name>
    <message>
        <source>Jot</source>
        <translation>تدوين</translation>
    </message>
    <message>
        <source>Clear jottings</source>
        <translation>مسح الملاحظات</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>وضع رقم</translation>
    </message>
</context>
<context>
    <name>sudoduel::PlayerHeader</name>
    <message numerus="yes">
        <source>%1: %n point(s), cells filled: %2 of %3</source>
        <extracomment>Spoken. %1 is a player, who has filled %2 cells of %3.</extracomment>
        <translation>
            <numerusform>%1: %n نقطة، الخانات المملوءة: %2 من %3</numerusform>
            <numerusform>%1: نقطة واحدة، الخانات المملوءة: %2 من %3</numerusform>
            <numerusform>%1: نقطتان، الخانات المملوءة: %2 من %3</numerusform>
            <numerusform>%1: %n نقاط، الخانات المملوءة: %2 من %3</numerusform>
            <numerusform>%1: %n نقطة، الخانات المملوءة: %2 من %3</numerusform>
            <numerusform>%1: %n نقطة، الخانات المملوءة: %2 من %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n cell(s)</source>
        <translation>
            <numerusform>%1 من %n خانة</numerusform>
            <numerusform>%1 من خانة واحدة</numerusform>
            <numerusform>%1 من خانتين</numerusform>
            <numerusform>%1 من %n خانات</numerusform>
            <numerusform>%1 من %n خانة</numerusform>
            <numerusform>%1 من %n خانة</numerusform>
        </translation>
    </message>
    <message>
        <source>points</source>
        <translation>النقاط</translation>
    </message>
    <message>
        <source>%1: cells filled: %2 of %3</source>
        <translation>%1: الخانات المملوءة: %2 من %3</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n خطأ</numerusform>
            <numerusform>خطأ واحد</numerusform>
            <numerusform>خطآن</numerusform>
            <numerusform>%n أخطاء</numerusform>
            <numerusform>%n خطأً</numerusform>
            <numerusform>%n خطأ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to go!</source>
        <translation>
            <numerusform>بقي %n!</numerusform>
            <numerusform>بقي %n!</numerusform>
            <numerusform>بقي %n!</numerusform>
            <numerusform>بقي %n!</numerusform>
            <numerusform>بقي %n!</numerusform>
            <numerusform>بقي %n!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n نقطة</numerusform>
            <numerusform>نقطة واحدة</numerusform>
            <numerusform>نقطتان</numerusform>
            <numerusform>%n نقاط</numerusform>
            <numerusform>%n نقطة</numerusform>
            <numerusform>%n نقطة</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sudoduel::PlayerPanel</name>
    <message>
        <source>%1 (you)</source>
        <translation>%1 (أنت)</translation>
    </message>
    <message>
        <source>%1&apos;s board</source>
        <translation>لوحة %1</translation>
    </message>
    <message>
        <source>Pick a digit to lock. %1 cancels.</source>
        <translation>اختر رقمًا لقفله. %1 للإلغاء.</translation>
    </message>
    <message>
        <source>Helping %1</source>
        <translation>تساعد %1</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>اللوحة</translation>
    </message>
    <message>
        <source>Wrong digit. Next freeze: %1 or more.</source>
        <translation>رقم خاطئ. التجميد التالي: %1 أو أكثر.</translation>
    </message>
</context>
<context>
    <name>sudoduel::Podium</name>
    <message>
        <source>Podium</source>
        <translation>منصة التتويج</translation>
    </message>
    <message>
        <source>Place %1: %2</source>
        <translation>المركز %1: %2</translation>
    </message>
</context>
<context>
    <name>sudoduel::PracticeBoard</name>
    <message>
        <source>Board</source>
        <translation>اللوحة</translation>
    </message>
</context>
<context>
    <name>sudoduel::PracticeFlow</name>
    <message>
        <source>Open a puzzle</source>
        <translation>فتح لغز</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>النص الملصق</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>جارٍ القراءة…</translation>
    </message>
    <message>
        <source>The puzzle at line %1 of %2 cannot be played as it is. You can correct it here.</source>
        <translation>لا يمكن لعب اللغز في السطر %1 من %2 كما هو. يمكنك تصحيحه هنا.</translation>
    </message>
    <message>
        <source>Print to PDF</source>
        <translation>طباعة إلى PDF</translation>
    </message>
    <message>
        <source>Printed</source>
        <translation>تمت الطباعة</translation>
    </message>
    <message>
        <source>Not printed</source>
        <translation>لم تتم الطباعة</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>جارٍ إنشاء لغز…</translation>
    </message>
    <message>
        <source>No such puzzle was found this time. Try again.</source>
        <translation>لم يُعثر على لغز بهذه المواصفات هذه المرة. حاول مجددًا.</translation>
    </message>
    <message>
        <source>Checking the puzzle…</source>
        <translation>جارٍ التحقق من اللغز…</translation>
    </message>
    <message>
        <source>Leave this puzzle?</source>
        <translation>مغادرة هذا اللغز؟</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>ابقَ</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>مغادرة</translation>
    </message>
    <message>
        <source>Your puzzle cannot be saved, and would be lost.</source>
        <translation>يتعذر حفظ لغزك، وسيضيع.</translation>
    </message>
</context>
<context>
    <name>sudoduel::PracticeHomeScreen</name>
    <message>
        <source>Open games</source>
        <translation>ألعاب جارية</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>اللغز</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>المملوء</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>الوقت</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>آخر لعب</translation>
    </message>
    <message>
        <source>New puzzle</source>
        <translation>لغز جديد</translation>
    </message>
    <message>
        <source>Alone, with hints that guide</source>
        <translation>وحدك، مع تلميحات ترشدك</translation>
    </message>
    <message>
        <source>Solved! There is a new one tomorrow</source>
        <translation>حللته! لغز جديد غدًا</translation>
    </message>
    <message>
        <source>The same for everyone</source>
        <translation>اللغز نفسه للجميع</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>تدريب</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>ابدأ</translation>
    </message>
    <message>
        <source>Bring your own, or drop a file on this window</source>
        <translation>أحضر لغزك، أو أفلت ملفًا على هذه النافذة</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>افتح ملفًا…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>لصق</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>تابع</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>الإحصاءات</translation>
    </message>
    <message>
        <source>%1 (daily)</source>
        <translation>%1 (يومي)</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 من %2</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>Every move is saved. Games that you leave will wait here.</source>
        <translation>كل نقلة تُحفظ. الألعاب التي تتركها تنتظرك هنا.</translation>
    </message>
    <message>
        <source>Today&apos;s Sudoku</source>
        <translation>سودوكو اليوم</translation>
    </message>
    <message>
        <source>Type a Sudoku</source>
        <translation>اكتب سودوكو</translation>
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
        <translation>احذف هذه اللعبة</translation>
    </message>
    <message>
        <source>Delete it?</source>
        <translation>هل تحذفها؟</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>أبقِها</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Fill in all marks</source>
        <translation>املأ كل العلامات</translation>
    </message>
    <message>
        <source>Set the bookmark here</source>
        <translation>ضع الإشارة المرجعية هنا</translation>
    </message>
    <message>
        <source>So that you can try a guess</source>
        <translation>لتتمكن من تجربة تخمين</translation>
    </message>
    <message>
        <source>Return to the bookmark</source>
        <translation>عد إلى الإشارة المرجعية</translation>
    </message>
    <message>
        <source>Takes back everything since</source>
        <translation>يتراجع عن كل ما بعدها</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>إرجاع</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>إصلاح</translation>
    </message>
    <message>
        <source>Removes wrong entries, and what rested on them</source>
        <translation>يزيل الإدخالات الخاطئة وما بُني عليها</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>ابدأ من جديد</translation>
    </message>
    <message>
        <source>Undo brings everything back</source>
        <translation>التراجع يعيد كل شيء</translation>
    </message>
    <message>
        <source>Print to PDF…</source>
        <translation>طباعة إلى PDF…</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>التحقق</translation>
    </message>
    <message>
        <source>An entry cleans the marks that it sees</source>
        <translation>الإدخال يمسح العلامات المتعارضة معه</translation>
    </message>
    <message>
        <source>Start new puzzles with all marks</source>
        <translation>ابدأ الألغاز الجديدة بكل العلامات</translation>
    </message>
    <message>
        <source>Centre mark</source>
        <translation>علامة وسط</translation>
    </message>
    <message>
        <source>%1 + digit</source>
        <translation>%1 + رقم</translation>
    </message>
    <message>
        <source>Corner mark</source>
        <translation>علامة زاوية</translation>
    </message>
    <message>
        <source>Next tool</source>
        <translation>الأداة التالية</translation>
    </message>
    <message>
        <source>Several cells</source>
        <translation>عدة خانات</translation>
    </message>
    <message>
        <source>Drag, or %1 + move</source>
        <translation>اسحب، أو %1 + تحرّك</translation>
    </message>
    <message>
        <source>Margin notes</source>
        <translation>ملاحظات الهامش</translation>
    </message>
    <message>
        <source>Click the margin, or %1</source>
        <translation>انقر الهامش، أو %1</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>مسح</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>تراجع، إعادة</translation>
    </message>
    <message>
        <source>, </source>
        <translation>، </translation>
    </message>
    <message>
        <source>Next hint</source>
        <translation>التلميح التالي</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>تحقق</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Your entries and notes cannot be brought back.</source>
        <translation>لا يمكن استعادة إدخالاتك وملاحظاتك.</translation>
    </message>
    <message>
        <source>To just before your first mistake, if you have one</source>
        <translation>إلى ما قبل أول خطأ لك، إن وُجد</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>هذه اللعبة</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>المفاتيح</translation>
    </message>
    <message>
        <source>Choose the digit first, then cells</source>
        <translation>اختر الرقم أولًا ثم الخانات</translation>
    </message>
    <message>
        <source>Light the cells with two marks</source>
        <translation>أبرز الخانات ذات العلامتين</translation>
    </message>
    <message>
        <source>Double click, or %1</source>
        <translation>نقرة مزدوجة، أو %1</translation>
    </message>
    <message>
        <source>Hints may rely on one solution</source>
        <translation>تلميحات تعتمد على وحدانية الحل</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>خيارات</translation>
    </message>
    <message>
        <source>In each cell that has none yet</source>
        <translation>في كل خانة ليس فيها علامات بعد</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>الدرس</translation>
    </message>
</context>
<context>
    <name>sudoduel::PracticeScreen</name>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>إعادة</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>مسح</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>تحقق</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>متوقف مؤقتًا</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>استئناف</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>إيقاف</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Checking: %1</source>
        <translation>التحقق: %1</translation>
    </message>
    <message>
        <source>Not saved! %1</source>
        <translation>لم يتم الحفظ! %1</translation>
    </message>
    <message>
        <source>%1 · Bookmark set</source>
        <translation>%1 · وُضعت إشارة مرجعية</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>خيارات…</translation>
    </message>
</context>
<context>
    <name>sudoduel::PresetsPage</name>
    <message>
        <source>To jot</source>
        <translation>للتدوين</translation>
    </message>
    <message>
        <source>For abilities</source>
        <translation>للقدرات</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>أنماط جاهزة</translation>
    </message>
    <message>
        <source>Reset all keys and buttons</source>
        <translation>استعادة كل المفاتيح والأزرار</translation>
    </message>
    <message>
        <source>Hold with a key</source>
        <translation>يُضغط مع مفتاح</translation>
    </message>
    <message>
        <source>In practice, the first makes centre marks and the second corner marks.</source>
        <translation>في التدريب، يضع الأول علامات الوسط والثاني علامات الزاوية.</translation>
    </message>
    <message>
        <source>Controller</source>
        <translation>يد التحكم</translation>
    </message>
    <message>
        <source>Menus</source>
        <translation>القوائم</translation>
    </message>
    <message>
        <source>The arrows, Tab, Enter and Esc always work in menus, whatever you bind. So do a controller&apos;s D-pad, A, B and Start.</source>
        <translation>تعمل الأسهم وTab وEnter وEsc في القوائم دائمًا، مهما عيّنت. وكذلك أزرار الاتجاهات وA وB وStart في يد التحكم.</translation>
    </message>
    <message>
        <source>Replace your keys?</source>
        <translation>هل تستبدل مفاتيحك؟</translation>
    </message>
    <message>
        <source>The ones that you chose yourself will be lost.</source>
        <translation>ستفقد المفاتيح التي اخترتها بنفسك.</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>أبقِها</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>استبدال</translation>
    </message>
    <message>
        <source>Move: %1 · Digits: %2 to %3</source>
        <translation>التحرك: %1 · الأرقام: %2 إلى %3</translation>
    </message>
    <message>
        <source>Controllers need SDL2, which this copy of the game does not have.</source>
        <translation>تحتاج أيدي التحكم إلى SDL2، وهي غير متوفرة في هذه النسخة من اللعبة.</translation>
    </message>
    <message>
        <source>A controller is connected.</source>
        <translation>يد التحكم متصلة.</translation>
    </message>
    <message>
        <source>Plug one in at any time.</source>
        <translation>صِل واحدة في أي وقت.</translation>
    </message>
    <message>
        <source>%1 is taken</source>
        <translation>%1 مستخدَم بالفعل</translation>
    </message>
</context>
<context>
    <name>sudoduel::ProfileScreen</name>
    <message>
        <source>Against friends</source>
        <translation>ضد الأصدقاء</translation>
    </message>
    <message>
        <source>Duel a friend, and your record will be kept here.</source>
        <translation>بارِز صديقًا وسيُحفظ سجلك هنا.</translation>
    </message>
    <message>
        <source>Rivals beaten: %1 of %2</source>
        <translation>المنافسون المهزومون: %1 من %2</translation>
    </message>
</context>
<context>
    <name>sudoduel::ProgressCard</name>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>sudoduel::ProgressChart</name>
    <message>
        <source>Cells filled over time</source>
        <translation>الخانات المملوءة بمرور الوقت</translation>
    </message>
    <message>
        <source>Progress over time</source>
        <translation>التقدم بمرور الوقت</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>خطأ</translation>
    </message>
</context>
<context>
    <name>sudoduel::ProgressFlow</name>
    <message>
        <source>The ladder</source>
        <translation>السلّم</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>التالي: %1</translation>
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
        <translation>تخطَّ (%1)</translation>
    </message>
</context>
<context>
    <name>sudoduel::PuzzleChooser</name>
    <message>
        <source>Puzzle</source>
        <translation>اللغز</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>الحجم</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>الصعوبة</translation>
    </message>
</context>
<context>
    <name>sudoduel::ReplayFlow</name>
    <message>
        <source>Open a replay</source>
        <translation>افتح تسجيلًا</translation>
    </message>
</context>
<context>
    <name>sudoduel::ReplayList</name>
    <message>
        <source>When</source>
        <translation>التاريخ</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>اللاعبون</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <extracomment>A date and time, in the notation of QDateTime::toString().</extracomment>
        <translation>d MMM yyyy، HH:mm</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>تتعذر قراءته</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 ضد %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>sudoduel::ReplaysScreen</name>
    <message>
        <source>Every match that you play is saved, and will be listed here.</source>
        <translation>كل مباراة تلعبها تُحفظ، وستظهر هنا.</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>التسجيلات</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>افتح ملفًا…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Looking for replays…</source>
        <translation>جارٍ البحث عن الإعادات…</translation>
    </message>
</context>
<context>
    <name>sudoduel::ResultScreen</name>
    <message>
        <source>Rematch</source>
        <translation>مباراة أخرى</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>مراجعة</translation>
    </message>
    <message>
        <source>Points %1 · Cells %2 of %3 · Mistakes %4</source>
        <translation>النقاط %1 · الخانات %2 من %3 · الأخطاء %4</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>الغرفة</translation>
    </message>
    <message>
        <source>Replay saved as %1</source>
        <translation>حُفظ التسجيل باسم %1</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>مغادرة</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Accept rematch</source>
        <translation>اقبل مباراة أخرى</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>مشاهدة</translation>
    </message>
    <message>
        <source>Cells %1 · Mistakes %2</source>
        <translation>الخانات %1 · الأخطاء %2</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) / 81 × %1 / %2 = %3</source>
        <extracomment>How a score is worked out: points, the time that they are measured against, and the player&apos;s own time.</extracomment>
        <translation>
            <numerusform>%n نقطة / 81 × %1 / %2 = %3</numerusform>
            <numerusform>نقطة واحدة / 81 × %1 / %2 = %3</numerusform>
            <numerusform>نقطتان / 81 × %1 / %2 = %3</numerusform>
            <numerusform>%n نقاط / 81 × %1 / %2 = %3</numerusform>
            <numerusform>%n نقطة / 81 × %1 / %2 = %3</numerusform>
            <numerusform>%n نقطة / 81 × %1 / %2 = %3</numerusform>
        </translation>
    </message>
    <message>
        <source>Points: %1, so the score is 0</source>
        <translation>النقاط: %1، فالنتيجة 0</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Share %1 % · Cells %2 · Mistakes %3</source>
        <translation>المساهمة %1 % · الخانات %2 · الأخطاء %3</translation>
    </message>
    <message>
        <source>Left after %1</source>
        <translation>غادر بعد %1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 ث</translation>
    </message>
    <message>
        <source>Cells %1 of %2 · Mistakes %3</source>
        <translation>الخانات %1 من %2 · الأخطاء %3</translation>
    </message>
</context>
<context>
    <name>sudoduel::ReviewScreen</name>
    <message>
        <source>Time</source>
        <translation>الوقت</translation>
    </message>
    <message>
        <source>Moments</source>
        <translation>اللحظات</translation>
    </message>
    <message>
        <source>Moment</source>
        <translation>اللحظة</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>التكلفة</translation>
    </message>
    <message>
        <source>Practise this position</source>
        <translation>تدرّب على هذا الوضع</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>مراجعة</translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation>%1 (أنت)</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>اللاعب</translation>
    </message>
    <message>
        <source>No long pause, no mistake and no ability.</source>
        <translation>لا توقف طويل، ولا أخطاء، ولا قدرات.</translation>
    </message>
    <message>
        <source>No rematch after this</source>
        <translation>لا إعادة للمباراة بعد هذا</translation>
    </message>
</context>
<context>
    <name>sudoduel::RoomFlow</name>
    <message>
        <source>%1: %2</source>
        <translation>⁨%1⁩: ⁨%2⁩</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>غادر %1.</translation>
    </message>
    <message>
        <source>Your opponent is no longer here.</source>
        <translation>لم يعد خصمك هنا.</translation>
    </message>
    <message>
        <source>Waiting for your opponent to accept…</source>
        <translation>في انتظار قبول خصمك…</translation>
    </message>
    <message>
        <source>A rematch is not rated.</source>
        <translation>المباراة المعادة لا تُصنَّف.</translation>
    </message>
    <message>
        <source>%1 (team): %2</source>
        <translation>%1 (الفريق): %2</translation>
    </message>
    <message>
        <source>%1 bot</source>
        <translation>روبوت %1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Not everyone is still here.</source>
        <translation>لم يعد الجميع هنا.</translation>
    </message>
    <message>
        <source>Waiting for the others to accept…</source>
        <translation>في انتظار قبول الآخرين…</translation>
    </message>
    <message>
        <source>Press R to play again.</source>
        <translation>اضغط R للعب مرة أخرى.</translation>
    </message>
    <message>
        <source>%1 is ready to play again.</source>
        <translation>%1 مستعد للعب مجددًا.</translation>
    </message>
</context>
<context>
    <name>sudoduel::RoomScreen</name>
    <message>
        <source>Connecting…</source>
        <translation>جارٍ الاتصال…</translation>
    </message>
    <message>
        <source>Remove guest</source>
        <translation>أخرج الضيف</translation>
    </message>
    <message>
        <source>I&apos;m ready</source>
        <translation>أنا جاهز</translation>
    </message>
    <message>
        <source>Press Enter</source>
        <translation>اضغط Enter</translation>
    </message>
    <message>
        <source>Choose abilities</source>
        <translation>اختر القدرات</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>الغرفة</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>مغادرة</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>نسخ</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>تم النسخ</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>قل شيئًا</translation>
    </message>
    <message>
        <source>Waiting for a player to join…</source>
        <translation>في انتظار انضمام لاعب…</translation>
    </message>
    <message>
        <source>%1 (bot)</source>
        <translation>%1 (روبوت)</translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation>%1 (أنت)</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>جاهز</translation>
    </message>
    <message>
        <source>Not ready yet</source>
        <translation>غير جاهز بعد</translation>
    </message>
    <message>
        <source>Waiting for the other player</source>
        <translation>في انتظار اللاعب الآخر</translation>
    </message>
    <message>
        <source>Click or press Space to take it back</source>
        <translation>انقر أو اضغط المسافة للتراجع</translation>
    </message>
    <message>
        <source>Switch side</source>
        <translation>بدّل فريقك</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>وازِن</translation>
    </message>
    <message>
        <source>Add a bot</source>
        <translation>أضف روبوتًا</translation>
    </message>
    <message>
        <source>Makes the teams as even as their ratings allow</source>
        <translation>يوازن الفريقين قدر ما تسمح به التصنيفات</translation>
    </message>
    <message>
        <source>Room for one more</source>
        <translation>مقعد شاغر</translation>
    </message>
    <message>
        <source>Waiting for the others</source>
        <translation>في انتظار الآخرين</translation>
    </message>
    <message>
        <source>Someone must switch side</source>
        <translation>على أحدكم تبديل فريقه</translation>
    </message>
    <message>
        <source>Remove whom?</source>
        <translation>من تريد إخراجه؟</translation>
    </message>
    <message>
        <source>Befriend or mute</source>
        <translation>صادِق أو اكتم</translation>
    </message>
    <message>
        <source>Room for up to %1</source>
        <translation>تتسع حتى %1</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <translation>انضم %1.</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>قدرة %1 جاهزة.</translation>
    </message>
</context>
<context>
    <name>sudoduel::RoomTerms</name>
    <message>
        <source>Time</source>
        <translation>الوقت</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>اللغز</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>القدرات</translation>
    </message>
    <message>
        <source>Choose a puzzle</source>
        <translation>اختر لغزًا</translation>
    </message>
    <message>
        <source>On</source>
        <translation>مفعّلة</translation>
    </message>
    <message>
        <source>Off: a plain race</source>
        <translation>معطّلة: سباق فقط</translation>
    </message>
    <message>
        <source>Watchers</source>
        <translation>المشاهدون</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>مرحّب بهم</translation>
    </message>
    <message>
        <source>Not allowed</source>
        <translation>غير مسموح</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>النمط</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>الرمية</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>ملف…</translation>
    </message>
    <message>
        <source>Use a puzzle from a file</source>
        <translation>استخدم لغزًا من ملف</translation>
    </message>
    <message>
        <source>Three gestures</source>
        <translation>3 إشارات</translation>
    </message>
    <message>
        <source>Five gestures</source>
        <translation>5 إشارات</translation>
    </message>
    <message numerus="yes">
        <source>File, %n clue(s)</source>
        <translation>
            <numerusform>ملف، بلا معطيات</numerusform>
            <numerusform>ملف، معطى واحد</numerusform>
            <numerusform>ملف، معطيان</numerusform>
            <numerusform>ملف، %n معطيات</numerusform>
            <numerusform>ملف، %n معطى</numerusform>
            <numerusform>ملف، %n معطى</numerusform>
        </translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>القواعد</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>الفرص</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>السلسلة</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>قياسية</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>كلاسيكية</translation>
    </message>
    <message>
        <source>Even match</source>
        <extracomment>Kinds of match. In an even one the slower player gets more clues; in a level one both get the same.</extracomment>
        <translation>مباراة متكافئة</translation>
    </message>
    <message>
        <source>By pace</source>
        <translation>حسب الوتيرة</translation>
    </message>
    <message>
        <source>Duel puzzle</source>
        <translation>لغز مبارزة</translation>
    </message>
    <message>
        <source>Same puzzle</source>
        <translation>اللغز نفسه</translation>
    </message>
</context>
<context>
    <name>sudoduel::RowButton</name>
    <message>
        <source>Friend</source>
        <translation>صديق</translation>
    </message>
</context>
<context>
    <name>sudoduel::SameScreenSetupScreen</name>
    <message>
        <source>The second player&apos;s name</source>
        <translation>اسم اللاعب الثاني</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>ضيف</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>ابدأ</translation>
    </message>
    <message>
        <source>Each gets a disguise of the same puzzle, so copying is useless. One controller is the second player&apos;s; with two, each has one. Settings changes the keys.</source>
        <translation>لكل لاعب نسخة مموّهة من اللغز نفسه، فلا فائدة من النقل. يد التحكم الواحدة للاعب الثاني؛ وإن وُجدت اثنتان فلكلٍّ واحدة. تُغيَّر المفاتيح من الإعدادات.</translation>
    </message>
    <message>
        <source>Same screen</source>
        <translation>شاشة واحدة</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>بلا مفتاح</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>التحرك</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>وضع رقم</translation>
    </message>
    <message>
        <source> to </source>
        <translation> إلى </translation>
    </message>
    <message>
        <source>Jot, clear</source>
        <translation>تدوين، مسح</translation>
    </message>
    <message>
        <source>, </source>
        <translation>، </translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>القدرات</translation>
    </message>
</context>
<context>
    <name>sudoduel::Screen</name>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
</context>
<context>
    <name>sudoduel::SelfScreen</name>
    <message>
        <source>People you remember</source>
        <translation>من تتذكرهم</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>اسمك</translation>
    </message>
    <message>
        <source>Another name</source>
        <translation>اسم آخر</translation>
    </message>
    <message>
        <source>Another badge</source>
        <translation>شارة أخرى</translation>
    </message>
    <message>
        <source>Name and badge</source>
        <translation>الاسم والشارة</translation>
    </message>
    <message>
        <source>Friend, muted</source>
        <translation>صديق، مكتوم</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>صديق</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>محظور</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>مكتوم</translation>
    </message>
    <message>
        <source>The dots beside someone on the Play screen make them a friend.</source>
        <translation>النقاط بجانب أي شخص في شاشة اللعب تجعله صديقًا.</translation>
    </message>
</context>
<context>
    <name>sudoduel::SettingsScreen</name>
    <message>
        <source>General</source>
        <translation>عام</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>التحكم</translation>
    </message>
    <message>
        <source>Digit keys</source>
        <translation>مفاتيح الأرقام</translation>
    </message>
    <message>
        <source>Game keys</source>
        <translation>مفاتيح اللعب</translation>
    </message>
    <message>
        <source>Practice keys</source>
        <translation>مفاتيح التدريب</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>الإعدادات</translation>
    </message>
    <message>
        <source>Tool keys</source>
        <translation>مفاتيح الأدوات</translation>
    </message>
</context>
<context>
    <name>sudoduel::SmallPanel</name>
    <message>
        <source>Bot for %1</source>
        <translation>روبوت بدل %1</translation>
    </message>
    <message>
        <source>%1&apos;s board</source>
        <translation>لوحة %1</translation>
    </message>
</context>
<context>
    <name>sudoduel::SplitScreen</name>
    <message>
        <source>Your shield blocked it.</source>
        <translation>صدّها درعك.</translation>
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
        <translation>المحلولة</translation>
    </message>
    <message>
        <source>Without hints</source>
        <translation>دون تلميحات</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>الوقت الوسيط</translation>
    </message>
    <message>
        <source>Best without hints</source>
        <translation>الأفضل دون تلميحات</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>الإحصاءات</translation>
    </message>
    <message>
        <source>Daily puzzles solved: %1</source>
        <translation>الألغاز اليومية المحلولة: %1</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>الصعوبة</translation>
    </message>
</context>
<context>
    <name>sudoduel::SudokuToolbox</name>
    <message>
        <source>Pairs</source>
        <extracomment>A small button that lights the cells with two marks.</extracomment>
        <translation>أزواج</translation>
    </message>
    <message>
        <source>Digit</source>
        <translation>رقم</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>وسط</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>زاوية</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>لون</translation>
    </message>
    <message>
        <source>Tint</source>
        <extracomment>A small button: the tool that colours single marks.</extracomment>
        <translation>صبغة</translation>
    </message>
    <message>
        <source>Link</source>
        <extracomment>A small button: the tool that draws lines between marks.</extracomment>
        <translation>رابط</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>A small button: the tool that highlights a digit.</extracomment>
        <translation>إبراز</translation>
    </message>
</context>
<context>
    <name>sudoduel::SudokuWorkspace</name>
    <message>
        <source>Click a mark, or press its digit. Each time it gets the next colour.</source>
        <translation>انقر علامة أو اضغط رقمها. في كل مرة تأخذ اللون التالي.</translation>
    </message>
    <message>
        <source>Now pick the mark at the other end.</source>
        <translation>اختر الآن العلامة في الطرف الآخر.</translation>
    </message>
    <message>
        <source>Pick two marks for a strong link, and again for a weak one.</source>
        <translation>اختر علامتين لرابط قوي، ومرة أخرى لرابط ضعيف.</translation>
    </message>
    <message>
        <source>Choose a digit, then click cells or press %1.</source>
        <translation>اختر رقمًا، ثم انقر الخانات أو اضغط %1.</translation>
    </message>
    <message>
        <source>%1 chosen</source>
        <translation>تم اختيار %1</translation>
    </message>
    <message>
        <source>No digit chosen</source>
        <translation>لم يُختر رقم</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) selected</source>
        <translation>
            <numerusform>تم تحديد %n خانة</numerusform>
            <numerusform>تم تحديد خانة واحدة</numerusform>
            <numerusform>تم تحديد خانتين</numerusform>
            <numerusform>تم تحديد %n خانات</numerusform>
            <numerusform>تم تحديد %n خانة</numerusform>
            <numerusform>تم تحديد %n خانة</numerusform>
        </translation>
    </message>
    <message>
        <source>Cells with two marks are lit</source>
        <translation>الخانات ذات العلامتين مُبرَزة</translation>
    </message>
    <message>
        <source>Cells with two marks are not lit</source>
        <translation>الخانات ذات العلامتين غير مُبرَزة</translation>
    </message>
    <message>
        <source>Digit first</source>
        <translation>الرقم أولًا</translation>
    </message>
    <message>
        <source>Cell first</source>
        <translation>الخانة أولًا</translation>
    </message>
    <message>
        <source>Note the digits that a cell could still hold. Hints read these marks.</source>
        <translation>دوّن الأرقام التي ما زالت ممكنة في الخانة. تقرأ التلميحات هذه العلامات.</translation>
    </message>
    <message>
        <source>Make small notes of your own in a cell&apos;s corners. Hints ignore them.</source>
        <translation>دوّن ملاحظاتك الصغيرة في زوايا الخانة. تتجاهلها التلميحات.</translation>
    </message>
    <message>
        <source>Select cells, then choose a colour on the keypad.</source>
        <translation>حدّد خانات، ثم اختر لونًا من لوحة الأرقام.</translation>
    </message>
    <message>
        <source>Press a digit to light it everywhere, and again to put it out.</source>
        <translation>اضغط رقمًا لإبرازه، واضغطه مجددًا لإلغاء الإبراز.</translation>
    </message>
</context>
<context>
    <name>sudoduel::TablePane</name>
    <message>
        <source>Pass</source>
        <translation>تمرير</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation>%1 (أنت)</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) to go</source>
        <translation>
            <numerusform>لم تبقَ خانات</numerusform>
            <numerusform>بقيت خانة واحدة</numerusform>
            <numerusform>بقيت خانتان</numerusform>
            <numerusform>بقيت %n خانات</numerusform>
            <numerusform>بقيت %n خانة</numerusform>
            <numerusform>بقيت %n خانة</numerusform>
        </translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>النقاط: %1</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>انتهت اللعبة</translation>
    </message>
    <message>
        <source>%1 throws</source>
        <translation>يرمي %1</translation>
    </message>
    <message>
        <source>Who starts?</source>
        <translation>من يبدأ؟</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>دورك</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <translation>دور %1</translation>
    </message>
    <message>
        <source>Waiting for %1 to throw.</source>
        <translation>في انتظار رمية %1.</translation>
    </message>
    <message>
        <source>Both threw %1. Throw again.</source>
        <translation>كلتا الرميتين «%1». ارمِ مجددًا.</translation>
    </message>
    <message>
        <source>Use a key, and let the other look away.</source>
        <translation>استخدم مفتاحًا، وليُبعد الآخر نظره.</translation>
    </message>
    <message>
        <source>The winner of the throw moves first.</source>
        <translation>الفائز بالرمية يلعب أولًا.</translation>
    </message>
    <message>
        <source>%1 beats %2, so %3 starts.</source>
        <translation>رمية «%1» تغلب «%2»، فيبدأ %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n خانة</numerusform>
            <numerusform>خانة واحدة</numerusform>
            <numerusform>خانتان</numerusform>
            <numerusform>%n خانات</numerusform>
            <numerusform>%n خانة</numerusform>
            <numerusform>%n خانة</numerusform>
        </translation>
    </message>
    <message>
        <source>Points %1 · Time %2</source>
        <translation>النقاط %1 · الوقت %2</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>غادر</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>موافقة</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>حل تلقائي</translation>
    </message>
    <message>
        <source>You have offered to have the rest solved. A move takes that back.</source>
        <translation>عرضت حل الباقي تلقائيًا. أي حركة تلغي العرض.</translation>
    </message>
    <message>
        <source>%1 offers to have the rest solved, which ends the game. Agree, or wait for their move.</source>
        <translation>يقترح %1 حلّ الباقي تلقائيًا، وهذا ينهي اللعبة. وافق أو انتظر نقلته.</translation>
    </message>
</context>
<context>
    <name>sudoduel::TeamsPane</name>
    <message>
        <source>Gifts</source>
        <extracomment>Very short, on a teammate&apos;s small board: helpful abilities go to them.</extracomment>
        <translation>دعم</translation>
    </message>
    <message>
        <source>Target</source>
        <extracomment>Very short, on an opponent&apos;s small board: hostile abilities hit them.</extracomment>
        <translation>هدف</translation>
    </message>
    <message>
        <source>Helping</source>
        <extracomment>Very short, on a teammate&apos;s small board: you are working on their grid.</extracomment>
        <translation>تساعده</translation>
    </message>
    <message>
        <source>%1 · Points %2 · Cells left %3</source>
        <extracomment>%1 is &quot;Teammates&quot;, &quot;Opponents&quot; or a team&apos;s name; %2 and %3 are numbers.</extracomment>
        <translation>%1 · النقاط %2 · الخانات الباقية %3</translation>
    </message>
    <message>
        <source>Teammates</source>
        <translation>الزملاء</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>الخصوم</translation>
    </message>
</context>
<context>
    <name>sudoduel::TournamentBoard</name>
    <message>
        <source>Standings</source>
        <translation>الترتيب</translation>
    </message>
    <message>
        <source>Bracket</source>
        <translation>جدول التصفيات</translation>
    </message>
</context>
<context>
    <name>sudoduel::TournamentScreen</name>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>ابدأ</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>تابع</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>انضم</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>احفظ بصيغة CSV</translation>
    </message>
    <message>
        <source>Add bots</source>
        <translation>أضف روبوتات</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Sit out</source>
        <translation>لن ألعب</translation>
    </message>
    <message>
        <source>Correct…</source>
        <translation>تصحيح…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>إزالة…</translation>
    </message>
    <message>
        <source>End…</source>
        <translation>إنهاء…</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>بطولة جديدة</translation>
    </message>
    <message>
        <source>Big screen</source>
        <translation>الشاشة الكبيرة</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>الصفحة %1 من %2</translation>
    </message>
    <message>
        <source>instead of playing</source>
        <translation>بدل اللعب</translation>
    </message>
    <message>
        <source>to make %1 in all</source>
        <translation>ليصير العدد %1</translation>
    </message>
    <message>
        <source>Share the game</source>
        <translation>شارك اللعبة</translation>
    </message>
    <message>
        <source>To get the game, type this into a browser: %1</source>
        <translation>للحصول على اللعبة، اكتب في متصفح: %1</translation>
    </message>
    <message>
        <source>Lets people here download it from you, with no internet</source>
        <translation>يتيح لمن هنا تنزيلها منك دون إنترنت</translation>
    </message>
</context>
<context>
    <name>sudoduel::TournamentSetupScreen</name>
    <message>
        <source>%1 min</source>
        <translation>%1 د</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>المدة</translation>
    </message>
    <message>
        <source>Start a tournament</source>
        <translation>ابدأ بطولة</translation>
    </message>
    <message>
        <source>Choose a kind, and everyone nearby is invited. Bots can fill up.</source>
        <translation>اختر نوعًا فيُدعى كل من حولك. يمكن الإكمال بالروبوتات.</translation>
    </message>
</context>
<context>
    <name>sudoduel::TriggerPrompt</name>
    <message>
        <source>Press the new key. Esc cancels.</source>
        <translation>اضغط المفتاح الجديد. Esc للإلغاء.</translation>
    </message>
    <message>
        <source>Press the new key, alone or with %1. Esc cancels.</source>
        <translation>اضغط المفتاح الجديد، وحده أو مع %1. اضغط Esc للإلغاء.</translation>
    </message>
    <message>
        <source>Press the new button on your controller. Start or Esc cancels.</source>
        <translation>اضغط الزر الجديد في يد التحكم. Start أو Esc للإلغاء.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Leave it empty</source>
        <translation>اتركه فارغًا</translation>
    </message>
    <message>
        <source>The left stick always moves.</source>
        <translation>العصا اليسرى للتحريك دائمًا.</translation>
    </message>
    <message>
        <source>This place is for a controller&apos;s button.</source>
        <translation>هذا الموضع لزر في ذراع التحكم.</translation>
    </message>
    <message>
        <source>Tab moves the focus in practice, so only an action of a match can have it.</source>
        <translation>ينقل Tab التركيز في التدريب، لذا لا يُسنَد إلا إلى إجراء في المباراة.</translation>
    </message>
    <message>
        <source>That key cannot be used. Try another.</source>
        <translation>لا يمكن استخدام هذا المفتاح. جرّب غيره.</translation>
    </message>
    <message>
        <source>That key only changes what other keys do. Try another.</source>
        <translation>هذا المفتاح لا يغيّر إلا عمل المفاتيح الأخرى. جرّب غيره.</translation>
    </message>
    <message>
        <source>Of a mouse&apos;s buttons, only the two on its side can be used, in place of a key.</source>
        <translation>من أزرار الفأرة لا يُستخدم بدل المفتاح إلا الزران الجانبيان.</translation>
    </message>
</context>
<context>
    <name>sudoduel::TutorialEnd</name>
    <message>
        <source>You are ready!</source>
        <translation>أنت جاهز!</translation>
    </message>
    <message>
        <source>On a full puzzle you would need about %1 a cell. The game keeps learning your pace, and fits each puzzle to it.</source>
        <translation>في لغز كامل ستحتاج نحو %1 للخانة. تواصل اللعبة تعلّم وتيرتك، وتلائم كل لغز معها.</translation>
    </message>
    <message>
        <source>Meet your rivals</source>
        <translation>قابل منافسيك</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>القائمة</translation>
    </message>
    <message>
        <source>Never guess: a wrong digit freezes you. From now on you bring three abilities, and Abilities in the menu explains them all.</source>
        <translation>لا تخمّن: الرقم الخاطئ يجمّدك. من الآن معك ثلاث قدرات، وتشرحها كلها «القدرات» في القائمة.</translation>
    </message>
</context>
<context>
    <name>sudoduel::TutorialFlow</name>
    <message>
        <source>Coach</source>
        <translation>المدرب</translation>
    </message>
    <message>
        <source>Skip the tutorial?</source>
        <translation>تخطي الدرس؟</translation>
    </message>
    <message>
        <source>You can play it later, from How to play.</source>
        <translation>يمكنك لعبه لاحقًا من طريقة اللعب.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>واصل اللعب</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>تخطَّ</translation>
    </message>
</context>
<context>
    <name>sudoduel::TutorialOffer</name>
    <message>
        <source>New here? Start with this</source>
        <translation>جديد هنا؟ ابدأ بهذا</translation>
    </message>
    <message>
        <source>Learn by playing a one-minute duel</source>
        <translation>تعلّم بمبارزة من دقيقة واحدة</translation>
    </message>
</context>
<context>
    <name>sudoduel::TypeInScreen</name>
    <message>
        <source>Play it</source>
        <translation>العبه</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>فارغة</translation>
    </message>
    <message>
        <source>Type the clues row by row. %1 leaves a cell blank, and %2 starts the puzzle.</source>
        <translation>اكتب المعطيات صفًا صفًا. اضغط %1 لترك خانة فارغة، و%2 لبدء اللغز.</translation>
    </message>
    <message>
        <source>Type a puzzle in</source>
        <translation>اكتب لغزًا</translation>
    </message>
    <message>
        <source>Check the clues</source>
        <translation>تحقق من المعطيات</translation>
    </message>
    <message>
        <source>Clues so far: %1. With fewer than %2, there is more than one solution.</source>
        <translation>المعطيات حتى الآن: %1. بأقل من %2 يكون للغز أكثر من حل.</translation>
    </message>
    <message>
        <source>This puzzle has exactly one solution. Grade: %1.</source>
        <translation>لهذا اللغز حل واحد فقط. الصعوبة: %1.</translation>
    </message>
</context>
<context>
    <name>sudoduel::WatchScreen</name>
    <message>
        <source>Leave</source>
        <translation>مغادرة</translation>
    </message>
    <message>
        <source>The match has begun. You will see it in %1.</source>
        <translation>بدأت المباراة. ستراها بعد %1.</translation>
    </message>
    <message>
        <source>You are watching, %1 behind the players.</source>
        <translation>أنت تشاهد بتأخير %1 عن اللاعبين.</translation>
    </message>
    <message>
        <source>Stay to see a rematch.</source>
        <translation>ابقَ لتشاهد مباراة أخرى.</translation>
    </message>
</context>
</TS>
