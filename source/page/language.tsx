import {
  createContext,
  type ReactElement,
  type ReactNode,
  use,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import type { PageMessages } from '../messages/catalog.ts';

/** The build fills this in with each language's own name, by its folder in `messages/`. */
declare const LANGUAGE_NAMES: Readonly<Record<string, string>>;

type Language = { readonly locale: string; readonly messages: PageMessages };

const STORAGE_KEY = 'wordguess-language';
const LanguageContext = createContext<(Language & { choose(locale: string): void }) | undefined>(undefined);

/** The server picks the HTML's language from those that the browser asks for. A guest's own choice comes first. */
export function loadFirstLanguage(): Promise<Language> {
  return load(recallChoice() ?? document.documentElement.lang);
}

async function load(locale: string): Promise<Language> {
  return { locale, messages: (await import(`/${locale}.js`)).default };
}

function recallChoice(): string | undefined {
  try {
    return Object.keys(LANGUAGE_NAMES).find((locale) => locale === localStorage.getItem(STORAGE_KEY));
  } catch {
    return undefined;
  }
}

function rememberChoice(locale: string): void {
  try {
    localStorage.setItem(STORAGE_KEY, locale);
  } catch {
    // A browser may forbid storage. The choice then lasts until a reload.
  }
}

type Props = { readonly first: Language; readonly children: ReactNode };

export function LanguageProvider({ first, children }: Props): ReactElement {
  const [language, setLanguage] = useState(first);
  const wanted = useRef(first.locale);
  useLayoutEffect(() => document.documentElement.setAttribute('lang', language.locale), [language]);

  function choose(locale: string): void {
    wanted.current = locale;
    rememberChoice(locale);
    load(locale).then(
      (loaded) => wanted.current === locale && setLanguage(loaded),
      // A browser does not fetch a failed module again until the page is reloaded.
      () => location.reload(),
    );
  }
  return <LanguageContext value={{ ...language, choose }}>{children}</LanguageContext>;
}

function useLanguage(): Language & { choose(locale: string): void } {
  const language = use(LanguageContext);
  if (!language) throw new Error('A screen was drawn before its language came');
  return language;
}

export function useMessages(): PageMessages {
  return useLanguage().messages;
}

/** Every name is in sight, since a child may not be able to read a label that would open a list. */
export function LanguageSwitch(): ReactNode {
  const { locale: current, messages, choose } = useLanguage();
  const languages = Object.entries(LANGUAGE_NAMES);
  if (languages.length < 2) return undefined;
  return (
    <nav className="languages" aria-label={messages.page.door.language}>
      {languages.map(([locale, name]) => (
        <button
          key={locale}
          type="button"
          className="link"
          lang={locale}
          aria-pressed={locale === current}
          onClick={() => choose(locale)}
        >
          {name}
        </button>
      ))}
    </nav>
  );
}
