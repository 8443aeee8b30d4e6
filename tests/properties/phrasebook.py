"""What the property tests say in each language. Model-written."""

import csv
from dataclasses import dataclass
from pathlib import Path

from support.scenarios import STRIDE

LANG = Path(__file__).resolve().parents[2] / "lang"

# A variant such as zh-Hant has only wording, and a basic language only its generated pack.
FULL = sorted(path.parent.name for path in LANG.glob("*/examples.csv"))
BASIC = sorted({path.parent.name for path in LANG.glob("*/cldr.pack")} - set(FULL))


@dataclass
class Phrasebook:
    """Each field is given with `|` between its items; `{}` stands for the mention of an option."""

    labels: list[str]  # no two share a word
    positions: list[str]  # the first three
    picks: list[str]
    denials: list[str]
    padding: list[str]  # what may surround a whole reply
    unclear: list[str]

    def __post_init__(self):
        for name, items in list(vars(self).items()):
            setattr(self, name, [item.strip() for item in items.split("|")])


BOOKS = {
    "en": Phrasebook(
        labels="Green tea | Café crème | Lemonade | Orange juice | Hot chocolate | Piña colada",
        positions="the first one | the second one | number three",
        picks="{} | {} please | I'll take {} | can I have {} | let's go with {} | {} sounds good",
        denials="not {} | no, not {} | anything but {} | I don't want {} | don't open {} | never {}"
        "| definitely not {} | I didn't ask for {} | {} won't work | {} is not what I want"
        "| please do not pick {} | I'd rather not have {} | nto {} | {}? no | without {}",
        padding="{} | um, {} | {}, thanks | sorry, {} | ok {} | yes {} | {}! | well {} lol",
        unclear="purple elephants | the blue thingy | velvet staircase | marble",
    ),
    "he": Phrasebook(
        labels="תה ירוק | קפה הפוך | לימונדה | מיץ תפוזים | שוקו חם | מרק עדשים",
        positions="הראשון | השני | מספר שלוש",
        picks="{} | {} בבקשה | אני רוצה {} | אקח {} | תן לי {}",
        denials="לא {} | רק לא {} | אני לא רוצה {} | בלי {} | אל תפתח את {} | ממש לא {}"
        "| {} לא מתאים לי | לא ביקשתי {}",
        padding="{} | אממ, {} | כן {} | {}, תודה | סליחה, {} | {}!",
        unclear="פילים סגולים | מדרגות קטיפה | שיש",
    ),
    "es": Phrasebook(
        labels="Limón helado | Café solo | Horchata | Zumo natural | Piña colada | Chocolate",
        positions="el primero | la segunda | número tres",
        picks="{} | {} por favor | quiero {} | me quedo con {}",
        denials="no quiero {} | {} no | cualquiera menos {} | sin {} | no abras {} | nada de {}",
        padding="{} | pues {} | vale {} | {}, gracias | perdón, {} | ¡{}!",
        unclear="elefantes morados | escalera aterciopelada | mármol",
    ),
    "fr": Phrasebook(
        labels="Café crème | Citronnade | Pêche Melba | Chocolat chaud | Crêpe sucrée | Limonade",
        positions="le premier | la deuxième | numéro trois",
        picks="{} | {} s'il vous plaît | je prends {} | je voudrais {}",
        denials="pas {} | je ne veux pas {} | tout sauf {} | sans {} | surtout pas {}"
        "| {} ne me convient pas",
        padding="{} | euh, {} | oui {} | {}, merci | pardon, {} | {} !",
        unclear="éléphants violets | escalier velouté | marbre",
    ),
    "de": Phrasebook(
        labels="Grüner Tee | Milchkaffee | Käsekuchen | Heiße Schokolade | Apfelsaft | Brötchen",
        positions="das erste | die zweite | Nummer drei",
        picks="{} | {} bitte | ich nehme {} | ich möchte {}",
        denials="nicht {} | bloß nicht {} | alles außer {} | ohne {} | ich will {} nicht"
        "| {} lieber nicht | auf keinen Fall {}",
        padding="{} | ähm, {} | ja {} | {}, danke | sorry, {} | {}!",
        unclear="lila Elefanten | samtige Treppe | Marmor",
    ),
    "pt": Phrasebook(
        labels="Chá verde | Café coado | Limonada | Açaí | Pão quente | Guaraná",
        positions="o primeiro | a segunda | número três",
        picks="{} | {} por favor | quero {} | vou de {}",
        denials="não quero {} | {} não | qualquer um menos {} | sem {} | nada de {}",
        padding="{} | então, {} | sim {} | {}, obrigado | desculpa, {} | {}!",
        unclear="elefantes roxos | escada aveludada | mármore",
    ),
    "it": Phrasebook(
        labels="Caffè lungo | Limonata | Tiramisù | Cioccolata calda | Spremuta | Babà",
        positions="il primo | la seconda | numero tre",
        picks="{} | {} per favore | prendo {} | vorrei {}",
        denials="non {} | non voglio {} | {} no | tutto tranne {} | senza {} | niente {}",
        padding="{} | allora, {} | sì {} | {}, grazie | scusa, {} | {}!",
        unclear="elefanti viola | scala vellutata | marmo",
    ),
    "nl": Phrasebook(
        labels="Groene thee | Koffie | Crème brûlée | Appelsap | Warme chocolademelk | Saté",
        positions="de eerste | de tweede | nummer drie",
        picks="{} | {} graag | doe maar {} | ik wil {}",
        denials="niet {} | geen {} | alles behalve {} | zonder {} | ik wil {} niet| {} liever niet",
        padding="{} | eh, {} | ja {} | {}, bedankt | sorry, {} | {}!",
        unclear="paarse olifanten | zachte ladder | marmer",
    ),
    "ru": Phrasebook(
        labels="Зелёный чай | Кофе | Лимонад | Яблочный сок | Горячий шоколад | Компот",
        positions="первый | второй | номер три",
        picks="{} | {} пожалуйста | я хочу {} | давайте {}",
        denials="не {} | только не {} | не хочу {} | что угодно кроме {} | без {} | {} не надо",
        padding="{} | ну, {} | да {} | {}, спасибо | извините, {} | {}!",
        unclear="фиолетовые слоны | бархатная лестница | мрамор",
    ),
    "ja": Phrasebook(
        labels="緑茶 | コーヒー | レモネード | 味噌汁 | ココア | 牛乳",
        positions="一番目 | 二番目 | 3番",
        picks="{} | {}をお願いします | {}にします | {}がいいです",
        denials="{}じゃない | {}以外 | {}はいらない | {}ではありません | {}は嫌です",
        padding="{} | えーと、{} | はい、{} | すみません、{} | {}！",
        unclear="紫色の象 | 大理石の階段",
    ),
    "zh": Phrasebook(
        labels="绿茶 | 咖啡 | 柠檬水 | 橙汁 | 热巧克力 | 豆浆",
        positions="第一个 | 第二个 | 第三个",
        picks="{} | 我要{} | 请给我{} | 就{}吧",
        denials="不要{} | 不是{} | 除了{} | 我不想要{} | 别给我{} | {}就不要了",
        padding="{} | 嗯，{} | 好的，{} | {}，谢谢 | 不好意思，{} | {}！",
        unclear="紫色大象 | 大理石楼梯",
    ),
    "ar": Phrasebook(
        labels="شاي أخضر | قهوة تركية | ليموناضة | عصير برتقال | حليب ساخن | شوربة عدس",
        positions="الأول | الثاني | رقم ثلاثة",
        picks="{} | {} من فضلك | أريد {} | عايز {} | بدي {} | أعطني {} | سآخذ {}",
        denials="ليس {} | مش {} | لا أريد {} | ما أبغى {} | أي شيء إلا {} | بدون {} | لا تفتح {}"
        "| {} لا يناسبني | بلاش {} | ما طلبت {} | {}؟ لا",
        padding="{} | امم، {} | نعم {} | طيب {} | {}، شكرًا | عفوًا، {} | {}!",
        unclear="أفيال بنفسجية | درج مخملي | رخام",
    ),
    "bn": Phrasebook(
        labels="দুধ চা | কফি | লাচ্ছি | লেবুর শরবত | ডাবের পানি | বোরহানি",
        positions="প্রথমটা | দ্বিতীয়টি | তিন নম্বর",
        picks="{} | {} দিন | আমি {} চাই | আমার {} লাগবে | {} নেব | {} হলে ভালো হয়",
        denials="{} না | {} নয় | {} চাই না | {} চাইনা | চাই না {} | {} লাগবে না | {} দেবেন না"
        "| {} ছাড়া | {} বাদে | {} পছন্দ না | {} চাইনি",
        padding="{} | উমম, {} | হ্যাঁ, {} | {}, ধন্যবাদ | দুঃখিত, {} | {}! | {} ভাই",
        unclear="বেগুনি হাতি | মখমলের সিঁড়ি | মার্বেল",
    ),
    "fa": Phrasebook(
        labels="چای سبز | قهوه ترک | لیموناد | آب پرتقال | شیر داغ | سوپ عدس",
        positions="اولی | دومی | شماره سه",
        picks="{} | {} لطفا | {} رو می‌خوام | {} رو بده | {} خوبه | {} را انتخاب می‌کنم",
        denials="{} نه | {} رو نمی‌خوام | نمی‌خوام {} | هر چی جز {} | بدون {} | {} رو باز نکن"
        "| {} خوب نیست | {} نباشه | {} دوست ندارم | {}؟ نه",
        padding="{} | اوم، {} | آره {} | خب {} | {}، ممنون | ببخشید، {} | {}!",
        unclear="فیل بنفش | پلکان مخملی | مرمر",
    ),
    "hi": Phrasebook(
        labels="मसाला चाय | कॉफ़ी | लस्सी | नींबू पानी | आम रस | गरम दूध",
        positions="पहला वाला | dusra wala | नंबर तीन",
        picks="{} | {} चाहिए | मुझे {} दे दो | मैं {} लूँगा | {} ठीक रहेगा | {} de do na",
        denials="{} नहीं | {} नहीं चाहिए | नहीं चाहिए {} | {} मत दो | {} के अलावा कुछ भी | बिना {}"
        "| मुझे {} पसंद नहीं है | {} रहने दो | {} nhi chahiye | {} mat karo | {} chhod ke",
        padding="{} | हम्म, {} | हाँ, {} | {}, धन्यवाद | सॉरी, {} | {}! | {} bhai",
        unclear="बैंगनी हाथी | मखमली सीढ़ियाँ | संगमरमर",
    ),
    "id": Phrasebook(
        labels="Teh hijau | Kopi susu | Jus alpukat | Cokelat panas | Martabak | Pisang goreng",
        positions="yang pertama | yang kedua | nomor tiga",
        picks="{} | {} aja | saya mau {} | aku pilih {} | minta {} dong",
        denials="bukan {} | jangan {} | saya tidak mau {} | selain {} | tanpa {} | {} gak usah"
        "| {} jangan",
        padding="{} | hmm, {} | iya {} | {}, makasih | maaf, {} | nah, {} | {} ya kak | {}!",
        unclear="gajah ungu | tangga beludru | marmer",
    ),
    "ko": Phrasebook(
        labels="녹차 | 커피 | 레몬에이드 | 식혜 | 코코아 | 우유",
        positions="첫 번째 | 두 번째 거 | 3번",
        picks="{} | {} 주세요 | {} 부탁합니다 | {} 할게요 | {} 좋아요",
        denials="{} 말고 | {} 빼고 | {} 싫어요 | {} 아니에요 | {} 필요 없어요 | {} 주지 마세요"
        "| {} 안 할래요",
        padding="{} | 음, {} | 네, {} | {}, 감사합니다 | 죄송해요, {} | {}!",
        unclear="보라색 기린 | 대리석 계단",
    ),
    "pl": Phrasebook(
        labels="Zielona herbata | Kawa | Lemoniada | Sok jabłkowy | Gorąca czekolada | Żurek",
        positions="pierwszy | ta druga | numer trzy",
        picks="{} | {} proszę | poproszę {} | niech będzie {} | wybieram {} | {} brzmi dobrze",
        denials="nie {} | tylko nie {} | nie chcę {} | wszystko oprócz {} | bez {} | {} odpada"
        "| {} nie | {} mi nie pasuje",
        padding="{} | yyy, {} | no to {} | tak, {} | {}, dzięki | przepraszam, {} | {}!",
        unclear="fioletowe słonie | aksamitne schody | marmur",
    ),
    "sv": Phrasebook(
        labels="Grönt te | Bryggkaffe | Kanelbulle | Varm choklad | Äppeljuice | Räksmörgås",
        positions="den första | den andra | nummer tre",
        picks="{} | {} tack | jag tar {} | jag vill ha {} | kan jag få {} | {} låter bra",
        denials="inte {} | jag vill inte ha {} | allt utom {} | utan {} | absolut inte {}"
        "| {} vill jag inte ha | {} funkar inte",
        padding="{} | öh, {} | ja {} | {}, tack | förlåt, {} | {}!",
        unclear="lila elefanter | sammetslen trappa | marmor",
    ),
    "th": Phrasebook(
        labels="กาแฟ | ชาเขียว | น้ำส้ม | โกโก้ | นมสด | โซดา",
        positions="อันแรก | อันที่สอง | ข้อสาม",
        picks="{} | {}ค่ะ | เอา{} | ขอ{}ครับ | เลือก{}แล้วกัน",
        denials="ไม่เอา{} | ไม่ใช่{} | ยกเว้น{} | ไม่อยากได้{} | อย่าเลือก{} | {}ไม่เอา",
        padding="{} | เอ่อ {} | โอเค {} | {} ขอบคุณค่ะ | ขอโทษค่ะ {} | {}!",
        unclear="ช้างม่วง | บันไดหินอ่อน",
    ),
    "tr": Phrasebook(
        labels="Yeşil çay | Türk kahvesi | Limonata | Portakal suyu | Sıcak çikolata | Ayran",
        positions="birincisi | ikinci seçenek | üç numara",
        picks="{} | {} lütfen | {} olsun | {} istiyorum | {} alabilir miyim | bana {} ver",
        denials="{} değil | {} istemiyorum | {} olmasın | {} hariç | {} olmaz | {} getirme"
        "| sakın {} seçmeyin | {} demedim | {} bana uymaz",
        padding="{} | şey, {} | evet, {} | {}, teşekkürler | pardon, {} | {}!",
        unclear="mor zürafalar | kadife merdiven | mermer",
    ),
    "uk": Phrasebook(
        labels="Зелений чай | Кава | Лимонад | Яблучний сік | Гарячий шоколад | Узвар",
        positions="перший | другий | номер три",
        picks="{} | {} будь ласка | я хочу {} | давайте {} | хай буде {}",
        denials="не {} | тільки не {} | не хочу {} | що завгодно крім {} | без {} | {} не треба"
        "| {} мені не підходить",
        padding="{} | ну, {} | так, {} | да {} | {}, дякую | вибачте, {} | {}!",
        unclear="фіолетові слони | оксамитові сходи | мармур",
    ),
    "vi": Phrasebook(
        labels="Cà phê | Trà đào | Nước cam | Sinh tố bơ | Sữa chua | Bạc xỉu",
        positions="cái đầu tiên | cái thứ hai | số ba",
        picks="{} | {} nhé | cho tôi {} | mình chọn {} | tôi muốn {} ạ",
        denials="không lấy {} | không phải {} | trừ {} | tôi không muốn {} | đừng chọn {}"
        "| {} thì không | ko thích {} | {} không được",
        padding="{} | ừm, {} | dạ {} | {}, cảm ơn | xin lỗi, {} | {}!",
        unclear="voi tím | cầu thang nhung",
    ),
}


def examples(tag):
    """The reply and the ask of each example that ships with the language."""
    with open(LANG / tag / "examples.csv", encoding="utf-8-sig", newline="") as file:
        for row in list(csv.DictReader(file))[::STRIDE]:
            labels = [label.strip() for label in row["options"].split("|") if label.strip()]
            yield row["reply"], {"options": labels or None, "prompt": row["prompt"] or None}
