"""The words with which a language asks about a saying."""

from typing import NamedTuple


class QuestionWords(NamedTuple):
    """Words as they are written. Within a phrase list, "|" parts one phrase from the next."""

    # Particles and pronouns, which people add and drop without changing a saying.
    function_words: str = ""
    # Words that deny, whatever their conjunction.
    denying: str = ""
    may_deny: str = ""  # function words that also do so
    # A question opens with a run of `framing` words that ends in one of the `introducing` phrases.
    framing: str = ""
    introducing: str = ""
    # After the saying, one of these phrases and then nothing but `framing` words.
    closing: str = ""
    # Words that close a question, but might also end a saying.
    closing_a_question: str = ""
    # After an introduction, these show that a subject follows, and no saying.
    about: str = ""
    # How a narrator names the Prophet.
    prophet: str = ""


WORDS = {
    "ar": QuestionWords(
        function_words="""
        من في على عن إلى مع عند حتى أن إن إنما أو أم ثم قد لقد كان كانت هو هي هم هذا هذه ذلك الذي التي الذين يا أيها ألا
        أنه إنه إنها إني إنكم له لها لهم لك لكم لي به بها بهم فيه فيها منه منها منكم عليه عليها عليهم إليه عنه إذا إذ لو
        أي يعني تعالى تبارك سبحانه عز وجل جل صلى وسلم وآله رضي قال قالت يقول و إلخ الحديث
        """,
        denying="لا لم لن ليس ليست لست غير",
        may_deny="ما وما فما",
        framing="""
        هل ما هو هي مدى صحة درجة حكم تخريج شرح معنى أريد أعرف صحيح صح ثبت ورد روي جاء في أن أنه هذا هذه عن من رسول الله
        النبي الرسول نبينا سيدنا محمد قال قول قوله يقول قاله حديث الحديث الشريف شريف نبوي قدسي القدسي أم أو لا ضعيف موضوع
        مكذوب حسن وما وهل صحته درجته مقولة عبارة رواه أخرجه البخاري مسلم ومسلم الترمذي أحمد أبو داود النسائي ابن ماجه متفق
        عليه الطبراني البيهقي الحاكم أبي هريرة أنس عائشة عمر عباس مسعود جابر بن مالك سمعت كما
        """,
        introducing="حديث|الحديث|الحديث الشريف|الحديث القدسي|حديث قدسي|مقولة|عبارة|قال رسول الله|قال النبي|قال الرسول"
        "|يقول النبي|يقول رسول الله|يقول الرسول|قول النبي|قول الرسول|قول رسول الله|رسول الله قال|النبي قال|الرسول قال"
        "|رسول الله يقول|النبي أنه قال|رسول الله أنه قال|قوله|ما صحة|هل صح|هل ورد|هل ثبت",
        closing="هل|حديث صحيح|حديث أم|حديث ضعيف|صحيح أم|ما صحة|ما صحته|ما درجة|ما درجته|رواه|أخرجه|متفق عليه",
        about="عن حول بخصوص بشأن في",
        closing_a_question="صحيح|ضعيف|موضوع|حديث",
        prophet="النبي|رسول الله|للنبي|لرسول الله|نبي الله",
    ),
    "en": QuestionWords(
        function_words="""
        whoever whosoever whomever anyone everyone one one's ones oneself person people shall let indeed verily truly
        surely o upon unto among amongst only merely every each all any must may might also while whatever thing things
        yourself yourselves himself themselves own thy thou thee ye way such part
        """,
        denying="not no never none nor neither nothing cannot don't doesn't won't isn't aren't can't nobody didn't",
        framing="""
        is it this that the a an there true really actually ever did does do what what's how about of in on from by or not
        i heard read have you can please check verify trace find source authenticity status grade authentic sahih saheeh
        hasan weak daif da'if fabricated fake real sound genuine reliable correct hadith hadeeth saying quote narration
        prophet prophet's muhammad mohammed messenger allah allah's god holy our beloved saw saws sws s rasulullah said say
        says reported narrated was bukhari muslim tirmidhi abu dawud ibn majah ahmad al hurairah huraira anas aisha famous
        qudsi which goes where
        """,
        introducing="hadith|hadeeth|saying|quote|narration|said|say|says|said that|say that|says that|hadith that"
        "|hadith about"
        "|true that",
        closing="is this|is it|is that|a hadith|an authentic|a real|a sahih|a true|a weak|a fabricated|authentic"
        "|sahih"
        "|hadith|narrated by|reported by|bukhari|tirmidhi|prophet muhammad",
        about="about regarding concerning on",
        prophet="prophet|messenger|apostle",
    ),
}
