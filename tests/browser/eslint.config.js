import js from "@eslint/js";

const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML", "write"];

export default [js.configs.recommended, {
    // What iOS 14.5 and WebView 88 can run.
    languageOptions: { ecmaVersion: 2021 },
    rules: {
        // tsc knows the browser's names.
        "no-undef": "off",
        "eqeqeq": "error",
        "no-console": "error",
        "no-eval": "error",
        "no-shadow": "error",
        "no-var": "error",
        "prefer-const": "error",
        "max-len": ["error", 100],
        "max-lines": ["error", 300],
        "max-lines-per-function": ["error", 50],
        "no-restricted-properties": ["error",
            ...MARKUP.map((property) => ({ property, message: "Names must stay text." }))],
    },
}, {
    files: ["**/start.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    rules: { "no-var": "off", "max-lines-per-function": "off" },
}];
