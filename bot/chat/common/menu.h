/* Menus: messages whose buttons turn their pages. Each person has one in a chat at a time. */
#pragma once

#include "bot/chat/common/request.h"

/* Shows a page: on the menu that was tapped, or else on a new one that replaces the sender's last.
 */
void menu_show(Request *request, Action page);

/* Shows the page that the request asks for. */
void menu_open(Request *request);

/* Each acts on the menu that was tapped, if it was one. */
void menu_redraw(Request *request);
void menu_dismiss(Request *request);

void handle_close(Request *request);

/* Has a menu show another page where it is, whoever tapped it. */
void menu_turn(Bot *bot, Post *menu, Action page);

/* Posts a new menu for `person`, who may be NOBODY. */
void menu_post(Bot *bot, ChatId chat, int64_t topic, PersonId person, Action page);

/* The same for the sender, about something they typed, which the menu keeps as its `text`. */
void menu_ask_about(Request *request, Action page, const char *text);

/* Opens the sender's panel on a page, or with VERB_NONE on their hand. It takes a tap in a group.
 */
void menu_open_panel(Request *request, Action page);

/* Posts the welcome, unless the group has just had it. */
void menu_welcome(Request *request);

/* After a tap: brings the welcome if the last message with buttons has just been taken away. */
void menu_leave_something_to_tap(Request *request);

/* After an ephemeral command: what would be a pop-up goes on the sender's panel, above their hand.
 */
void menu_answer_command(Request *request);

/* Takes a panel away. A page that a tap asked for opens in the chat instead, or an UNSEEN one in
 * private. Nothing of an ephemeral command does. */
void menu_move_to_chat(Bot *bot, const Post *panel);

/* A yes counts only from the person who was asked, while the question is still open. If this is
 * false, the sender has been told. */
bool menu_was_asked(Request *request, Verb question);

/* The same for a form, whose page holds what has been entered so far. Each of its buttons carries
 * only a change, so taps add up even before the message shows them. */
bool menu_read_form(Request *request, Verb form, Action *page);

/* Such a menu stays until it is saved or closed, beside any that its person opens later. */
bool menu_holds_draft(const Post *menu);
