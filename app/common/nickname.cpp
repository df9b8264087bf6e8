#include "app/common/nickname.h"

#include <QStringList>

namespace sudoduel {
namespace {

// A nickname is not stored, so a change to these lists would rename people.
constexpr const char *nicknameAdjectives =
    "Amber Bold Bouncy Brave Breezy Bright Brisk Bubbly Busy Calm Cheery Chirpy Clever Cosmic Cosy "
    "Curious Dandy Dapper Daring Deft Dreamy Eager Fancy Fearless Fizzy Fluffy Frosty Funky Gallant "
    "Gentle Glad Golden Grand Happy Hardy Honest Jazzy Jolly Keen Kind Lively Loyal Lucky Mellow Merry "
    "Mighty Minty Misty Nifty Nimble Noble Peppy Plucky Polite Quick Quiet Silver Snowy Speedy Spry Sunny "
    "Swift Witty Zesty";
constexpr const char *nicknameAnimals =
    "Alpaca Badger Bison Bunny Camel Cheetah Condor Crane Cricket Dingo Dolphin Eagle Falcon Ferret Finch "
    "Firefly Gazelle Gecko Giraffe Hamster Hedgehog Heron Ibex Iguana Jaguar Kestrel Kiwi Koala Lark "
    "Lemur Leopard Llama Lobster Lynx Magpie Marmot Meerkat Moose Moth Narwhal Newt Ocelot Octopus Orca "
    "Osprey Otter Panda Parrot Pelican Penguin Pony Puffin Quokka Raven Robin Seal Sparrow Tapir Tiger "
    "Toucan Turtle Wombat Wren Zebra";

QString wordAt(const char *words, unsigned char index)
{
    const QStringList list = QString::fromLatin1(words).split(u' ');
    return list[index % list.size()];
}

} // namespace

QString nicknameOf(const PublicKey &key)
{
    return wordAt(nicknameAdjectives, key.data[1]) + u' ' + wordAt(nicknameAnimals, key.data[2]);
}

} // namespace sudoduel
