"""What the property tests say in each language. Model-written."""

import csv
from dataclasses import dataclass
from pathlib import Path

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
}


def examples(tag):
    """The reply and the ask of each example that ships with the language."""
    with open(LANG / tag / "examples.csv", encoding="utf-8-sig", newline="") as file:
        for row in csv.DictReader(file):
            labels = [label.strip() for label in row["options"].split("|") if label.strip()]
            yield row["reply"], {"options": labels or None, "prompt": row["prompt"] or None}
