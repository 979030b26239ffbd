import "./controls.css";
import type { AriaAttributes, ComponentChildren } from "preact";
import { Link } from "wouter-preact";
import { Icon, type IconName } from "./Icon";

interface ButtonProps extends AriaAttributes {
  /** A screen has at most one `primary` button: its obvious next action. */
  kind?: "primary" | "plain" | "quiet" | "danger";
  size?: "small" | "large";
  icon?: IconName;
  /** The name of a button that shows only an icon. */
  label?: string;
  /** Makes it a link. */
  href?: string;
  type?: "button" | "submit";
  disabled?: boolean;
  onClick?: (event: MouseEvent) => unknown;
  class?: string;
  lang?: string;
  children?: ComponentChildren;
}

export function Button(props: ButtonProps) {
  const { kind = "plain", size, icon, label, href, type, disabled, ...rest } = props;
  const shared = {
    ...rest,
    class: ["button", props.class].filter(Boolean).join(" "),
    "data-kind": kind,
    "data-size": size,
    "data-icon-only": props.children === undefined || undefined,
    "aria-label": label ?? props["aria-label"],
    title: label,
    children: (
      <>
        {icon && <Icon name={icon} />}
        {props.children}
      </>
    ),
  };
  if (href !== undefined && !disabled) {
    return <Link {...shared} href={href} />;
  }
  // Unlike `disabled`, this keeps the keyboard's place when a button disables itself.
  const onClick = disabled ? (event: MouseEvent) => event.preventDefault() : props.onClick;
  return <button {...shared} type={type ?? "button"} aria-disabled={disabled} onClick={onClick} />;
}
