import { useRef, useState, type CSSProperties, type MouseEvent, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { RectNode, RectText } from 'rectnode';
import { Icon } from '../shared/Icon.tsx';
import { GLAZES, type Product } from './products.ts';

interface ProductCardProps {
  product: Product;
  onAdd(): void;
}

/** Plain HTML and CSS, but for a few nodes. They anchor to the card because it has `position: relative`. */
export function ProductCard({ product, onAdd }: ProductCardProps): ReactElement {
  const { name, about, price, badge, glazes } = product;
  const [turns, setTurns] = useState(0);
  const glaze = glazes[turns % glazes.length]!;
  const [isHidden, setHidden] = useState(false);
  const hide = useRef<HTMLButtonElement>(null);
  const undo = useRef<HTMLButtonElement>(null);

  // Focus passes between the two buttons. Only a key may scroll the page: a finger may be about to tap again.
  function toggle({ detail: clicks }: MouseEvent): void {
    flushSync(() => setHidden(!isHidden));
    (isHidden ? hide : undo).current!.focus({ preventScroll: clicks > 0 });
  }

  return (
    <li className="shop-card" data-hidden={isHidden || undefined} style={{ '--glaze': GLAZES[glaze] } as CSSProperties}>
      <button
        className="shop-photo"
        onClick={() => setTurns(turns + 1)}
        aria-label={`${name} in ${glaze}. Show the next glaze`}
      >
        <svg viewBox="-25 10 250 190" aria-hidden>
          <path d="M-25 150h250v50H-25z" fill="#0000000d" />
          <ellipse cx="108" cy="164" rx="52" ry="6" fill="#0002" />
          <path d={product.body} fill="var(--glaze)" fillRule="evenodd" />
          <path d={product.trim} fill="#fffaf0" stroke="#fffaf0" strokeLinejoin="round" />
        </svg>
      </button>
      <h2>{name}</h2>
      <p>
        {glaze} glaze · {about}
      </p>
      <button className="shop-add" onClick={onAdd}>
        Add to bag <b>${price}</b>
      </button>

      {/* It hugs its words. Long ones shrink, and stop short of the close button. */}
      {badge && (
        <RectText
          name="badge"
          anchor="top-left"
          offset={[-6, 14]}
          maxWidth="70%"
          maxFontSize={12}
          className="shop-badge"
        >
          {badge}
        </RectText>
      )}
      {/* Small to the eye and 44 px to a finger. The margin wins over the photo beneath, with a plain onClick. */}
      <RectNode
        as="button"
        ref={hide}
        name={`hide ${name}`}
        anchor="top-right"
        inset={18}
        width={16}
        height={16}
        // No hover points it out to a finger, so there it is drawn a little larger.
        when={{ touch: { inset: 16, width: 20, height: 20 } }}
        onClick={toggle}
        className="shop-hide"
        aria-label={`Hide ${name}`}
      >
        <Icon name="close" />
      </RectNode>

      {/* A hidden card keeps its place, so that no other slides under the finger. Undo lies over no other button. */}
      {isHidden && (
        <RectNode name="notice" anchor="stretch-bottom" inset={{ x: 16, bottom: 64 }} className="shop-notice">
          <p>{name} is hidden</p>
          <button ref={undo} className="shop-add" onClick={toggle} aria-label={`Undo hiding ${name}`}>
            Undo
          </button>
        </RectNode>
      )}
    </li>
  );
}
