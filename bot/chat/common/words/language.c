#include "bot/chat/common/words/language.h"

const Language *language_of_chat(const Chat *chat)
{
    return language_find(chat->language, &ENGLISH);
}

const Language *language_of_person(const Person *person, const Chat *chat)
{
    const Language *app = language_find(person->app_language, language_of_chat(chat));
    return language_find(person->chosen_language, app);
}
