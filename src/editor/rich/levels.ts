// The commands Raised and Lowered. They change a selection, or else the figures that are typed next.
import { type Command, type EditorState, Plugin, PluginKey, TextSelection } from "prosemirror-state";
import { atLevel, type Level, onTheLine } from "../../model/content/raised-figures.ts";
import { showStatus } from "../state/view.ts";

const key = new PluginKey<Level | undefined>();

export const typingLevel = (state: EditorState): Level | undefined => key.getState(state);

/** The level ends with the figure, so that the O of H₂O stands on the line again. */
export const levelTyping = (): Plugin<Level | undefined> =>
  new Plugin<Level | undefined>({
    key,
    state: {
      init: () => undefined,
      apply: (change, level) =>
        change.getMeta(key)?.level ??
        (change.getMeta(key) || change.docChanged || change.selectionSet ? undefined : level),
    },
    props: {
      handleTextInput({ state, dispatch }, from, to, text) {
        const level = typingLevel(state);
        const shifted = level && /^[-−+\d]+$/.test(text) && atLevel(text, level);
        if (shifted) dispatch(state.tr.insertText(shifted, from, to).setMeta(key, { level }));
        return Boolean(shifted);
      },
    },
  });

export const toggleLevel =
  (level: Level): Command =>
  (state, dispatch) => {
    const { doc, selection, tr: change } = state;
    const { from, to, empty } = selection;
    if (empty) {
      dispatch?.(change.setMeta(key, { level: typingLevel(state) === level ? undefined : level }));
      return true;
    }
    const selected = doc.textBetween(from, to);
    const shifted = atLevel(onTheLine(selected), level);
    if (shifted === undefined) {
      showStatus(
        `“${selected.slice(0, 40)}” cannot be ${level}. Figures, + and − can, and some small letters.`,
      );
      return true;
    }
    doc.nodesBetween(from, to, ({ text, marks }, start) => {
      const words = onTheLine(text?.slice(Math.max(0, from - start), to - start) ?? "");
      const [at, written] = [Math.max(from, start), shifted === selected ? words : atLevel(words, level)];
      if (written) change.replaceWith(at, at + written.length, state.schema.text(written, marks));
    });
    dispatch?.(change.setSelection(TextSelection.between(change.doc.resolve(from), change.doc.resolve(to))));
    return true;
  };
