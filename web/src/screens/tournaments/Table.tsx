import type { ComponentChildren } from "preact";

interface TableProps {
  label: string;
  headings: (string | false)[];
  children: ComponentChildren;
}

/** A table that scrolls sideways by itself where the screen is too narrow. */
export function Table({ label, headings, children }: TableProps) {
  return (
    <div class="tournaments-table" role="region" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {headings.map(
              (heading, index) =>
                heading && (
                  <th key={index} scope="col">
                    {heading}
                  </th>
                ),
            )}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}
