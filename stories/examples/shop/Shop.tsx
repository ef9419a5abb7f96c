import { useRef, useState, type ReactElement } from 'react';
import { RectNode, RectSafeArea, RectStack } from 'rectnode';
import { Icon } from '../shared/Icon.tsx';
import { ProductCard } from './ProductCard.tsx';
import { PRODUCTS, type Product } from './products.ts';
import '../shared/example.css';
import './shop.css';

/** An ordinary page that scrolls. It has no canvas, and uses nodes only to clear a notch and to hang things on corners. */
export function Shop(): ReactElement {
  const list = useRef<HTMLUListElement>(null);
  const [hidden, setHidden] = useState<Product[]>([]);
  const [inBag, setInBag] = useState(0);

  function changeHidden(products: Product[]): void {
    setHidden(products);
    // The button that had focus is about to go.
    list.current?.focus({ preventScroll: true });
  }

  return (
    <RectStack name="page" anchor="stretch-top" minHeight="100%" align="stretch" className="example shop">
      <RectSafeArea edges={['top', 'left', 'right']} className="shop-sheet">
        <header>
          <b>Second Firing</b>
          <div className="shop-bag" role="status" aria-label="In your bag">
            <Icon name="bag" />
            {/* Pinned by its left end, so that a longer number grows away from the icon. */}
            <RectNode
              name="count"
              anchor="top-right"
              pivot="left"
              offset={[-11, 3]}
              minWidth={18}
              className="shop-count"
            >
              {inBag}
            </RectNode>
          </div>
        </header>

        <main>
          <h1>Fresh from the kiln</h1>
          <p>Stoneware for every day. Tap a piece to see its other glazes.</p>
          <ul ref={list} tabIndex={-1} aria-label="Products">
            {PRODUCTS.filter((product) => !hidden.includes(product)).map((product) => (
              <ProductCard
                key={product.name}
                product={product}
                onAdd={() => setInBag(inBag + 1)}
                onHide={() => changeHidden([...hidden, product])}
              />
            ))}
          </ul>
          {hidden.length > 0 && (
            <button className="shop-add" onClick={() => changeHidden([])}>
              Show {hidden.length} hidden
            </button>
          )}
        </main>
      </RectSafeArea>
    </RectStack>
  );
}
