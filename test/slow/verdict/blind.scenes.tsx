/* Model-labelled, from contact sheets, with no sight of the checks. */
import { RectCanvas, RectGrid, RectImage, RectNode, RectSafeArea, RectScroll, RectStack, RectText } from 'rectnode';
import {
  bold,
  box,
  button,
  centred,
  gem,
  HEART,
  HILLS,
  Meter,
  noop,
  PANEL,
  PIN,
  ROBOT,
  SCALED,
  screen,
  STREETS,
} from './blind-kit';
import type { LabelledScene } from './scene';

const COLOURS = ['#38bdf8', '#f472b6', '#4ade80', '#fbbf24', '#a78bfa', '#fb7185'];

const shooter = (
  <RectCanvas {...SCALED} style={screen('linear-gradient(#334155, #1c1917)')}>
    <RectNode name="crosshair" width={24} height={24} style={{ border: '2px solid white', borderRadius: '50%' }} />
    <RectSafeArea>
      <RectStack name="vitals" anchor="top-left" inset={14} gap={6}>
        <Meter name="health" width={150} value={0.7} colour="#ef4444" />
        <Meter name="armour" width={120} value={0.4} colour="#38bdf8" />
        <RectNode name="ammo" style={bold(18)}>
          24 / 90
        </RectNode>
      </RectStack>
      <RectNode
        name="radar"
        anchor="top-right"
        inset={14}
        width={88}
        height={88}
        style={{ ...box('#052e16', '50%'), border: '2px solid #4ade80' }}
      >
        <RectNode name="blip" anchor={[0.65, 0.4]} width={8} height={8} style={box('#f87171')} />
        <RectNode
          name="north"
          anchor="top"
          pivot="center"
          width={20}
          height={20}
          style={{ ...box('#166534'), ...centred, ...bold(13) }}
        >
          N
        </RectNode>
      </RectNode>
      <RectNode
        name="stick"
        aria-label="Move"
        anchor="bottom-left"
        inset={20}
        width={108}
        height={108}
        onPan={noop}
        style={box('#fff2', '50%')}
      >
        <RectNode name="knob" width={48} height={48} offset={[14, -10]} style={box('#fff8', '50%')} />
      </RectNode>
      <RectNode
        name="fire"
        as="button"
        anchor="bottom-right"
        inset={20}
        width={84}
        height={84}
        style={button('#b91c1c', '50%')}
      >
        Fire
      </RectNode>
      <RectNode
        name="jump"
        as="button"
        anchor="bottom-right"
        inset={{ right: 24, bottom: 116 }}
        width={60}
        height={60}
        style={button('#475569', '50%')}
      >
        Jump
      </RectNode>
    </RectSafeArea>
  </RectCanvas>
);

const titleMenu = (
  <RectCanvas {...SCALED} style={screen('#111')}>
    <RectImage name="backdrop" src={HILLS} anchor="stretch" objectFit="cover" tint="#888" />
    <RectSafeArea>
      <RectStack name="logo" anchor={[0.28, 0.45]} align="center" gap={2} when={{ portrait: { anchor: [0.5, 0.22] } }}>
        <RectNode name="title" as="h1" style={bold(36)}>
          Moonfall
        </RectNode>
        <RectNode name="tagline">The long night begins</RectNode>
      </RectStack>
      <RectStack name="menu" anchor={[0.74, 0.48]} gap={10} when={{ portrait: { anchor: [0.5, 0.6] } }}>
        {['Continue', 'New game', 'Options', 'Credits'].map((label, i) => (
          <RectNode
            key={label}
            name={label}
            as="button"
            width={190}
            height={46}
            style={button(i ? '#0f172a' : '#b45309')}
          >
            {label}
          </RectNode>
        ))}
      </RectStack>
      <RectNode name="version" anchor="bottom-left" inset={12} style={{ fontSize: 13 }}>
        Version 1.4.2
      </RectNode>
    </RectSafeArea>
  </RectCanvas>
);

const gemShop = (
  <RectCanvas {...SCALED} style={screen('#1e1b4b')}>
    <RectSafeArea>
      <RectStack name="page" anchor="stretch" inset={12} gap={6} align="stretch">
        <RectStack name="header" direction="row" align="center" gap={12}>
          <RectNode name="back" as="button" aria-label="Back" width={44} height={44} style={button('#4338ca')}>
            ←
          </RectNode>
          <RectNode name="title" grow={1} style={bold(20)}>
            Gem shop
          </RectNode>
          <RectNode name="balance">◆ 1,250</RectNode>
        </RectStack>
        <RectScroll name="shelf">
          <RectGrid
            name="offers"
            width="100%"
            columns={3}
            gap={14}
            padding={{ y: 12, x: 6 }}
            when={{ portrait: { columns: 2 } }}
          >
            {[80, 200, 500, 1200, 2500, 6000].map((count, i) => (
              <RectStack
                key={count}
                name={`pack of ${count}`}
                align="center"
                gap={6}
                padding={12}
                style={box('#312e81')}
              >
                <RectImage name="gem" src={gem(COLOURS[i]!)} width={48} height={48} />
                <RectNode name="count" style={bold(15)}>
                  {count} gems
                </RectNode>
                <RectNode name="buy" as="button" width={100} height={44} style={button('#15803d')}>
                  ${i * 5 + 1}.99
                </RectNode>
                {i === 1 && (
                  <RectNode
                    name="sale"
                    ignoreLayout
                    anchor="top-right"
                    offset={[4, -8]}
                    rotation={8}
                    style={{ ...box('#be123c', 6), ...bold(13), padding: '2px 6px' }}
                  >
                    −30%
                  </RectNode>
                )}
              </RectStack>
            ))}
          </RectGrid>
        </RectScroll>
      </RectStack>
    </RectSafeArea>
  </RectCanvas>
);

const cardTable = (
  <RectCanvas {...SCALED} style={screen('radial-gradient(#166534, #052e16)')}>
    <RectSafeArea>
      <RectNode name="score" anchor="top-left" inset={14} style={bold(16)}>
        Us 40 · Them 25
      </RectNode>
      <RectNode
        name="menu"
        as="button"
        aria-label="Menu"
        anchor="top-right"
        inset={10}
        width={44}
        height={44}
        style={button('#0007')}
      >
        ☰
      </RectNode>
      <RectNode
        name="deck"
        anchor={[0.5, 0.34]}
        offset={[-42, 0]}
        width={60}
        height={84}
        style={{ ...box('#1d4ed8', 6), border: '3px solid white', boxShadow: '3px 3px #cbd5e1' }}
      />
      <RectNode
        name="discard"
        anchor={[0.5, 0.34]}
        offset={[42, 0]}
        rotation={6}
        width={60}
        height={84}
        style={{ ...box('white', 6), ...centred, ...bold(20), color: '#b91c1c' }}
      >
        9♥
      </RectNode>
      <RectNode name="hand" anchor="bottom" inset={20} width={280} height={110}>
        {['3♣', '7♦', '9♠', 'J♥', 'A♠'].map((card, i) => (
          <RectNode
            key={card}
            name={card}
            as="button"
            width={70}
            height={96}
            offset={[(i - 2) * 50, (i - 2) ** 2 * 3]}
            rotation={(i - 2) * 5}
            style={{ ...button('white', 6), border: '1px solid #64748b', color: i % 2 ? '#b91c1c' : '#111' }}
          >
            <RectNode name="rank" as="span" anchor="top-left" inset={5} style={bold(17)}>
              {card}
            </RectNode>
          </RectNode>
        ))}
      </RectNode>
      <RectNode
        name="pass"
        as="button"
        anchor="right"
        inset={14}
        width={84}
        height={44}
        style={button('#b45309')}
        when={{ portrait: { anchor: 'bottom', inset: 160 } }}
      >
        Pass
      </RectNode>
    </RectSafeArea>
  </RectCanvas>
);

const videoPlayer = (
  <RectCanvas referenceSize={[1100, 620]} minScale={1} style={screen('black')}>
    <RectImage name="video" src={HILLS} anchor="stretch" objectFit="contain" />
    <RectNode name="scrim" anchor="stretch" style={{ background: 'linear-gradient(#000c, #0000 30% 65%, #000d)' }} />
    <RectSafeArea>
      <RectStack name="top bar" anchor="stretch-top" inset={12} direction="row" gap={10} align="center">
        <RectNode name="back" as="button" aria-label="Back" width={44} height={44} style={button('#fff2', 22)}>
          ←
        </RectNode>
        <RectNode name="title" clip grow={1} style={{ ...bold(16), whiteSpace: 'nowrap', textOverflow: 'ellipsis' }}>
          Mountains at night, part 3: above the tree line
        </RectNode>
      </RectStack>
      <RectStack name="transport" direction="row" gap={24} align="center">
        <RectNode name="rewind" as="button" width={52} height={52} style={button('#000a', 26)}>
          −10
        </RectNode>
        <RectNode
          name="play"
          as="button"
          aria-label="Play"
          width={72}
          height={72}
          style={{ ...button('#000a', 36), fontSize: 28 }}
        >
          ▶
        </RectNode>
        <RectNode name="forward" as="button" width={52} height={52} style={button('#000a', 26)}>
          +10
        </RectNode>
      </RectStack>
      <RectStack
        name="timeline"
        anchor="stretch-bottom"
        inset={{ x: 16, bottom: 22 }}
        direction="row"
        gap={14}
        align="center"
      >
        <RectNode name="elapsed">12:04</RectNode>
        <RectNode
          name="seek"
          role="slider"
          aria-label="Seek"
          aria-valuenow={30}
          tabIndex={0}
          grow={1}
          height={6}
          onPan={noop}
          style={box('#fff5')}
        >
          <RectNode name="played" anchor="stretch-left" width="30%" style={box('#ef4444')} />
          <RectNode name="thumb" anchor={[0.3, 0.5]} width={18} height={18} style={box('#ef4444')} />
        </RectNode>
        <RectNode name="length">41:30</RectNode>
      </RectStack>
    </RectSafeArea>
  </RectCanvas>
);

const cityMap = (
  <RectCanvas referenceSize={[1200, 700]} minScale={1} style={screen('#e7e5d8', '#1c1917')}>
    <RectImage name="map" src={STREETS} anchor="stretch" objectFit="cover" />
    <RectImage name="pin" src={PIN} alt="Old mill" anchor={[0.62, 0.46]} pivot="bottom" width={32} height={44} />
    <RectSafeArea>
      <RectNode name="search" anchor="top-left" inset={12} width={296} height={46}>
        <input
          aria-label="Search"
          placeholder="Search places"
          style={{
            ...box('white', 23),
            boxSizing: 'border-box',
            width: '100%',
            height: '100%',
            padding: '0 18px',
            border: '1px solid #a8a29e',
            font: 'inherit',
          }}
        />
      </RectNode>
      <RectStack name="zoom" anchor="right" inset={12} gap={6}>
        <RectNode name="zoom in" as="button" width={44} height={44} style={button('#292524')}>
          +
        </RectNode>
        <RectNode name="zoom out" as="button" width={44} height={44} style={button('#292524')}>
          −
        </RectNode>
      </RectStack>
      <RectStack
        name="place"
        anchor="bottom-left"
        inset={12}
        width={296}
        padding={14}
        gap={8}
        align="stretch"
        touch="solid"
        style={{ ...box('white', 14), boxShadow: '0 2px 8px #0004' }}
        when={{ portrait: { anchor: 'stretch-bottom' } }}
      >
        <RectNode name="about">
          <b>Old mill</b>
          <br />
          Museum · Open until 18:00
        </RectNode>
        <RectNode name="directions" as="button" height={44} style={button('#1d4ed8', 22)}>
          Directions · 12 min
        </RectNode>
      </RectStack>
    </RectSafeArea>
  </RectCanvas>
);

const dialogue = (
  <RectCanvas {...SCALED} style={screen('linear-gradient(#1e293b, #365314)')}>
    <RectSafeArea>
      <RectNode name="place" anchor="top-left" inset={14}>
        Clock tower
      </RectNode>
      <RectStack
        name="replies"
        anchor="bottom-right"
        inset={{ right: 14, bottom: 160 }}
        gap={8}
        when={{ portrait: { inset: { right: 14, bottom: 236 } } }}
      >
        {['Hand over the key', 'Walk away'].map((reply) => (
          <RectNode key={reply} name={reply} as="button" width={200} height={44} style={button('#57381a')}>
            {reply}
          </RectNode>
        ))}
      </RectStack>
      <RectImage
        name="speech"
        src={PANEL}
        slice={14}
        anchor="stretch-bottom"
        inset={12}
        height={116}
        when={{ portrait: { height: 156 } }}
      >
        <RectImage
          name="portrait"
          src={ROBOT}
          alt="The keeper"
          clip
          anchor="top-left"
          offset={[16, -48]}
          width={68}
          height={68}
          style={{ borderRadius: 12 }}
        />
        <RectNode
          name="speaker"
          anchor="top-left"
          offset={[94, -13]}
          style={{ ...box('#d6a84c', 6), ...bold(15), color: '#1c1917', padding: '4px 10px' }}
        >
          The keeper
        </RectNode>
        <RectText
          name="line"
          anchor="stretch"
          inset={{ top: 30, bottom: 16, left: 18, right: 36 }}
          minFontSize={14}
          maxFontSize={18}
        >
          The clock has not struck in a hundred years. Bring me the brass key, and I will wind it.
        </RectText>
        <RectNode name="more" anchor="bottom-right" inset={12} style={{ color: '#d6a84c' }}>
          ▼
        </RectNode>
      </RectImage>
    </RectSafeArea>
  </RectCanvas>
);

const ticketKiosk = (
  <RectCanvas {...SCALED} style={screen('#f1f5f9', '#0f172a')}>
    <RectSafeArea>
      <RectStack name="page" anchor="stretch" inset={14} gap={12} align="stretch">
        <RectNode name="heading" as="h1" style={bold(22)}>
          Choose a ticket
        </RectNode>
        <RectGrid name="tickets" grow={1} columns={2} gap={10} when={{ portrait: { columns: 1 } }}>
          {[
            ['Single', '€2.80'],
            ['Return', '€5.20'],
            ['Day pass', '€8.00'],
            ['Week pass', '€29.00'],
          ].map(([kind, price]) => (
            <RectNode key={kind} name={kind} as="button" minHeight={56} style={button('#0f766e')}>
              <span style={bold(18)}>{kind}</span>
              <br />
              {price}
            </RectNode>
          ))}
        </RectGrid>
        <RectStack name="footer" direction="row" justify="space-between">
          <RectNode name="language" as="button" width={120} height={44} style={button('#334155')}>
            Language
          </RectNode>
          <RectNode name="help" as="button" width={120} height={44} style={button('#334155')}>
            Help
          </RectNode>
        </RectStack>
      </RectStack>
    </RectSafeArea>
  </RectCanvas>
);

const victory = (
  <RectCanvas {...SCALED} style={screen('linear-gradient(#0369a1, #15803d)')}>
    <RectSafeArea>
      <RectNode name="moves" anchor="top-left" inset={14}>
        Moves: 3
      </RectNode>
    </RectSafeArea>
    <RectNode name="dimmer" anchor="stretch" touch="solid" style={{ background: '#000a' }} />
    <RectSafeArea>
      <RectNode
        name="dialog"
        role="dialog"
        aria-label="Level complete"
        width={272}
        height={224}
        offset={[0, 8]}
        style={{ ...box('#fef3c7', 18), color: '#451a03' }}
      >
        <RectNode
          name="ribbon"
          anchor="top"
          pivot="center"
          width={196}
          height={42}
          style={{ ...box('#be123c'), ...centred, ...bold(18), color: 'white' }}
        >
          Level complete
        </RectNode>
        <RectNode
          name="close"
          as="button"
          aria-label="Close"
          anchor="top-right"
          offset={[12, -12]}
          width={34}
          height={34}
          style={button('#451a03', 17)}
        >
          ✕
        </RectNode>
        <RectStack name="stars" anchor="top" inset={34} direction="row" gap={8} align="end">
          {[40, 54, 40].map((size, i) => (
            <RectNode key={i} name={`star ${i + 1}`} style={{ fontSize: size, lineHeight: 1.1, color: '#b45309' }}>
              {i < 2 ? '★' : '☆'}
            </RectNode>
          ))}
        </RectStack>
        <RectNode name="score" anchor="top" inset={106} style={bold(24)}>
          48,200
        </RectNode>
        <RectStack name="choices" anchor="bottom" inset={18} direction="row" gap={12}>
          <RectNode name="replay" as="button" width={110} height={48} style={button('#57534e')}>
            Replay
          </RectNode>
          <RectNode name="next" as="button" width={110} height={48} style={button('#15803d')}>
            Next
          </RectNode>
        </RectStack>
      </RectNode>
    </RectSafeArea>
  </RectCanvas>
);

const farm = (
  <RectCanvas {...SCALED} style={screen('linear-gradient(#65a30d, #3f6212)')}>
    <RectSafeArea>
      <RectNode name="player" anchor="top-left" inset={12} width={56} height={56}>
        <RectImage name="avatar" src={ROBOT} alt="Your robot" anchor="stretch" clip style={{ borderRadius: '50%' }} />
        <RectNode
          name="level"
          anchor="bottom-right"
          offset={[6, 6]}
          width={26}
          height={26}
          style={{ ...box('#1d4ed8', 13), ...centred, ...bold(13) }}
        >
          12
        </RectNode>
      </RectNode>
      <RectStack
        name="wallet"
        anchor="top-right"
        inset={16}
        direction="row"
        gap={22}
        when={{ portrait: { direction: 'column', gap: 12 } }}
      >
        {[
          [gem('#38bdf8'), '3,480'],
          [HEART, '5 / 5'],
        ].map(([icon, amount]) => (
          <RectNode key={amount} name={`purse ${amount}`} width={100} height={28} style={box('#000a', 14)}>
            <RectImage name="icon" src={icon} anchor="left" offset={[-10, 0]} width={34} height={34} />
            <RectNode name="amount" anchor="right" inset={12} style={bold(15)}>
              {amount}
            </RectNode>
          </RectNode>
        ))}
      </RectStack>
      <RectNode
        name="field"
        width={190}
        height={110}
        style={box('repeating-linear-gradient(#713f12 0 14px, #422006 14px 22px)')}
      >
        <RectNode
          name="harvest"
          as="button"
          anchor="top"
          pivot="center"
          width={100}
          height={44}
          style={button('#9a3412', 22)}
        >
          Harvest
        </RectNode>
      </RectNode>
      <RectStack name="tabs" anchor="bottom" inset={12} direction="row" gap={12}>
        {['Build', 'Orders', 'Barn'].map((tab) => (
          <RectNode key={tab} name={tab} as="button" width={86} height={48} style={button('#422006')}>
            {tab}
            {tab === 'Orders' && (
              <RectNode
                name="unread"
                as="span"
                anchor="top-right"
                pivot="center"
                offset={[-4, 2]}
                width={22}
                height={22}
                style={{ ...box('#dc2626', 11), ...centred, ...bold(13) }}
              >
                2
              </RectNode>
            )}
          </RectNode>
        ))}
      </RectStack>
    </RectSafeArea>
  </RectCanvas>
);

const racing = (
  <RectCanvas referenceSize={[960, 540]} minScale={1} style={screen('linear-gradient(#075985 45%, #27272a 45%)')}>
    <RectSafeArea>
      <RectNode name="position" anchor="top-left" inset={14} style={bold(24)}>
        3rd of 12
      </RectNode>
      <RectNode name="lap time" anchor="top" inset={14} style={bold(24)}>
        01:24.518
      </RectNode>
      <RectNode name="lap" anchor="top-right" inset={14} style={bold(24)}>
        Lap 2 / 3
      </RectNode>
      <RectStack name="dial" anchor="bottom" inset={20} align="center" gap={4}>
        <RectNode name="speed" style={bold(30)}>
          184
        </RectNode>
        <Meter name="boost" width={90} value={0.6} colour="#22d3ee" />
      </RectStack>
      <RectNode
        name="brake"
        as="button"
        anchor="bottom-left"
        inset={16}
        width={76}
        height={90}
        style={button('#b91c1c')}
      >
        Brake
      </RectNode>
      <RectNode
        name="gas"
        as="button"
        anchor="bottom-right"
        inset={16}
        width={76}
        height={110}
        style={button('#15803d')}
      >
        Gas
      </RectNode>
    </RectSafeArea>
  </RectCanvas>
);

const sandbox = (
  <RectCanvas referenceSize={[960, 540]} minScale={1} style={screen('linear-gradient(#0369a1 55%, #3f6212 55%)')}>
    <RectSafeArea>
      <RectStack name="hearts" anchor="top-left" inset={14} direction="row" gap={4}>
        {[1, 2, 3].map((n) => (
          <RectImage key={n} name={`heart ${n}`} src={HEART} width={28} height={28} />
        ))}
      </RectStack>
      <RectNode name="day" anchor="top-right" inset={16} style={bold(16)}>
        Day 14
      </RectNode>
      <RectStack name="hotbar" anchor="bottom" inset={14} direction="row" gap={6} padding={6} style={box('#1c1917')}>
        {[0, 1, 2, 3, 4, 5, 6, 7, 8].map((n) => (
          <RectNode
            key={n}
            name={`slot ${n + 1}`}
            as="button"
            aria-label={`Slot ${n + 1}`}
            width={52}
            height={52}
            style={button('#44403c', 6)}
          >
            <RectImage name="item" src={gem(COLOURS[n % 6]!)} width={32} height={32} />
          </RectNode>
        ))}
      </RectStack>
    </RectSafeArea>
  </RectCanvas>
);

const germanPause = (
  <RectCanvas {...SCALED} style={screen('#0f172a')}>
    <RectStack name="panel" padding={18} gap={10} align="center" style={box('#1e293b', 16)}>
      <RectNode name="title" style={bold(22)}>
        Pause
      </RectNode>
      {['Weiter', 'Steuerungseinstellungen', 'Speichern', 'Beenden'].map((label) => (
        <RectNode
          key={label}
          name={label}
          as="button"
          width={150}
          height={44}
          style={{ ...button('#2563eb'), ...bold(16) }}
        >
          {label}
        </RectNode>
      ))}
    </RectStack>
  </RectCanvas>
);

const questCard = (
  <RectCanvas {...SCALED} style={screen('#1c1917')}>
    <RectStack
      name="card"
      width={284}
      padding={16}
      gap={10}
      align="stretch"
      style={{ ...box('#fef3c7'), color: '#451a03' }}
    >
      <RectNode name="title" style={bold(20)}>
        The lost caravan
      </RectNode>
      <RectNode name="story" clip height={68}>
        A caravan left the salt mines six days ago and never arrived. Follow the north road, search the ravine, and
        bring the ledger back before nightfall.
      </RectNode>
      <RectStack name="reward" direction="row" gap={8} align="center">
        <RectImage name="gem" src={gem('#7c3aed')} width={26} height={26} />
        <RectNode name="amount" style={bold(15)}>
          Reward: 250
        </RectNode>
      </RectStack>
      <RectStack name="answers" direction="row" gap={10}>
        <RectNode name="decline" as="button" grow={1} height={44} style={button('#57534e')}>
          Decline
        </RectNode>
        <RectNode name="accept" as="button" grow={1} height={44} style={button('#15803d')}>
          Accept
        </RectNode>
      </RectStack>
    </RectStack>
  </RectCanvas>
);

const strategy = (
  <RectCanvas referenceSize={[1920, 1080]} style={{ ...screen('linear-gradient(#365314, #1a2e05)'), fontSize: 26 }}>
    <RectSafeArea>
      <RectStack
        name="resources"
        anchor="stretch-top"
        height={64}
        direction="row"
        gap={60}
        padding={{ x: 30 }}
        align="center"
        style={{ background: '#1c1917' }}
      >
        {['Wood 420', 'Stone 180', 'Gold 95', 'Workers 24 / 30'].map((stock) => (
          <RectNode key={stock} name={stock}>
            {stock}
          </RectNode>
        ))}
      </RectStack>
      <RectImage name="minimap" src={STREETS} alt="Map" anchor="bottom-left" inset={24} width={280} height={280} />
      <RectNode name="selection" anchor="bottom" inset={24} width={640} style={{ ...box('#1c1917'), padding: 24 }}>
        <b>Barracks</b>
        <br />
        Training 3 archers. 42 seconds left.
      </RectNode>
      <RectGrid name="commands" anchor="bottom-right" inset={24} columns={2} cellSize={[150, 90]} gap={10}>
        {['Train', 'Rally', 'Repair', 'Sell'].map((order) => (
          <RectNode key={order} name={order} as="button" style={button('#78350f')}>
            {order}
          </RectNode>
        ))}
      </RectGrid>
    </RectSafeArea>
  </RectCanvas>
);

const album = (
  <RectCanvas {...SCALED} style={screen('#18181b')}>
    <RectSafeArea>
      <RectStack name="page" anchor="stretch" inset={16} gap={10} align="stretch">
        <RectImage name="cover" src={ROBOT} alt="Album cover" width="100%" height="42%" />
        <RectNode name="track">
          <b>Tin lullaby</b>
          <br />
          Songs for spare parts
        </RectNode>
        <Meter name="progress" value={0.45} colour="#22c55e" height={8} style={box('#52525b')} />
        <RectStack name="transport" direction="row" justify="center" gap={20}>
          {[
            ['Previous', '◀◀'],
            ['Play', '▶'],
            ['Next', '▶▶'],
          ].map(([action, sign]) => (
            <RectNode
              key={action}
              name={action}
              as="button"
              aria-label={action}
              width={52}
              height={52}
              style={button('#3f3f46', 26)}
            >
              {sign}
            </RectNode>
          ))}
        </RectStack>
      </RectStack>
    </RectSafeArea>
  </RectCanvas>
);

const basket = (
  <RectCanvas referenceSize={[1100, 620]} minScale={1} style={screen('#fafaf9', '#1c1917')}>
    <RectSafeArea>
      <RectStack name="order" anchor="stretch" inset={16} gap={10} align="stretch">
        <RectNode name="heading" style={bold(22)}>
          Your order
        </RectNode>
        {[
          ['Noodle bowl', '$9.50'],
          ['Spring rolls', '$4.00'],
          ['Green tea', '$2.50'],
        ].map(([dish, price]) => (
          <RectStack key={dish} name={dish} direction="row" justify="space-between" padding={12} style={box('#e7e5e4')}>
            <span>{dish}</span>
            <b>{price}</b>
          </RectStack>
        ))}
      </RectStack>
      <RectStack
        name="checkout"
        anchor="stretch-bottom"
        inset={16}
        direction="row"
        justify="space-between"
        align="center"
      >
        <RectNode name="total" style={bold(17)}>
          Total $16.00
        </RectNode>
        <RectNode name="pay" as="button" width={120} height={48} style={button('#15803d')}>
          Pay now
        </RectNode>
      </RectStack>
      <RectNode
        name="chat"
        as="button"
        anchor="bottom-right"
        inset={{ right: 22, bottom: 22 }}
        width={64}
        height={64}
        style={button('#6d28d9', 32)}
      >
        Chat
      </RectNode>
    </RectSafeArea>
  </RectCanvas>
);

const settings = (
  <RectCanvas referenceSize={[1100, 620]} minScale={1} style={screen('#042f2e')}>
    <RectSafeArea>
      <RectStack name="form" anchor="top" inset={16} width={288} gap={8} align="stretch">
        <RectNode name="heading" style={bold(22)}>
          Settings
        </RectNode>
        {['Music', 'Sound effects', 'Vibration', 'Subtitles', 'Left-handed', 'Show hints', 'Cloud saves'].map(
          (option, i) => (
            <RectStack
              key={option}
              name={option}
              as="label"
              height={48}
              direction="row"
              align="center"
              justify="space-between"
              padding={{ x: 14 }}
              style={box('#115e59')}
            >
              <span>{option}</span>
              <input type="checkbox" defaultChecked={i % 3 !== 2} style={{ width: 24, height: 24 }} />
            </RectStack>
          ),
        )}
        <RectNode name="save" as="button" height={48} style={button('#b45309')}>
          Save
        </RectNode>
      </RectStack>
    </RectSafeArea>
  </RectCanvas>
);

const bossFight = (
  <RectCanvas {...SCALED} style={screen('radial-gradient(#4c1d95, #0c0a09)')}>
    <RectSafeArea>
      <RectNode name="boss name" anchor="top" inset={12} style={bold(18)}>
        Iron warden
      </RectNode>
      <Meter name="boss health" anchor="top" inset={42} width="70%" value={0.8} colour="#dc2626" />
      <RectImage
        name="boss"
        src={ROBOT}
        alt="Iron warden"
        width={110}
        height={110}
        clip
        style={{ borderRadius: '50%' }}
      />
      <RectNode
        name="status"
        anchor="bottom-left"
        inset={14}
        width={140}
        height={80}
        style={{ ...box('#292524'), border: '2px solid #a8a29e' }}
      >
        <RectNode name="class" anchor="top-left" inset={10} style={bold(14)}>
          Ranger
        </RectNode>
        <Meter name="health" anchor="top-left" inset={{ left: 10, top: 32 }} width={116} value={0.6} colour="#22c55e" />
        <Meter name="mana" anchor="top-left" inset={{ left: 10, top: 52 }} width={180} value={0.9} colour="#3b82f6" />
      </RectNode>
      <RectNode
        name="attack"
        as="button"
        anchor="bottom-right"
        inset={14}
        width={80}
        height={80}
        style={button('#b91c1c', 40)}
      >
        Attack
      </RectNode>
    </RectSafeArea>
  </RectCanvas>
);

const leaderboard = (
  <RectCanvas {...SCALED} style={screen('#172554')}>
    <RectSafeArea>
      <RectScroll name="ranking" anchor="stretch" inset={{ x: 14, top: 14, bottom: 70 }}>
        <RectStack name="rows" width="100%" gap={6} align="stretch">
          {['Red foxes', 'Night owls', 'Sea wolves', 'Iron bears', 'Sand cats', 'Ice hares'].map((team, i) => (
            <RectStack
              key={team}
              name={team}
              direction="row"
              justify="space-between"
              padding={12}
              style={box('#1e40af')}
            >
              <span>
                {i + 1}. {team}
              </span>
              <b>{9800 - i * 735}</b>
            </RectStack>
          ))}
        </RectStack>
      </RectScroll>
      <RectNode
        name="header"
        anchor="stretch-top"
        height={42}
        style={{ ...centred, ...bold(20), background: '#020617' }}
      >
        Top teams
      </RectNode>
      <RectNode name="play" as="button" anchor="bottom" inset={12} width={180} height={46} style={button('#b45309')}>
        Play again
      </RectNode>
    </RectSafeArea>
  </RectCanvas>
);

const scenes: LabelledScene[] = [
  {
    name: 'shooter HUD',
    label: 'fine',
    seen: 'Bars, radar, stick and buttons keep to their corners on every screen, with the N set on the rim of the radar.',
    scene: shooter,
  },
  {
    name: 'title menu',
    label: 'fine',
    seen: 'The title and four buttons stand clear of each other over the backdrop, side by side or stacked.',
    scene: titleMenu,
  },
  {
    name: 'gem shop',
    label: 'fine',
    seen: 'Six even offers in two or three columns, one with a sale tag across its corner, in a list that scrolls on short screens.',
    scene: gemShop,
  },
  {
    name: 'card table',
    label: 'fine',
    seen: 'A fanned hand overlaps with every rank showing, clear of the piles and the Pass button.',
    scene: cardTable,
  },
  {
    name: 'video player',
    label: 'fine',
    seen: 'The controls lie over the video, and the long title ends in an ellipsis on upright phones.',
    scene: videoPlayer,
  },
  {
    name: 'city map',
    label: 'fine',
    seen: 'The search field, pin, zoom buttons and place card float apart over the map.',
    scene: cityMap,
  },
  {
    name: 'dialogue box',
    label: 'fine',
    seen: 'The portrait and name plate straddle the top of the box, and the whole line and both replies are readable.',
    scene: dialogue,
  },
  {
    name: 'ticket kiosk',
    label: 'fine',
    seen: 'Four ticket buttons and two footer buttons are whole and evenly spaced on every screen.',
    scene: ticketKiosk,
  },
  {
    name: 'level complete',
    label: 'fine',
    seen: 'A centred dialog over a dimmed game, with a ribbon and a close button across its top edge.',
    scene: victory,
  },
  {
    name: 'farm HUD',
    label: 'fine',
    seen: 'Badges, icons and the Harvest bubble overlap only the things that they belong to.',
    scene: farm,
  },
  {
    name: 'racing HUD',
    label: 'broken',
    seen: 'On upright phones the position, the time and the lap run into each other.',
    scene: racing,
  },
  {
    name: 'sandbox hotbar',
    label: 'broken',
    seen: 'On upright phones the hotbar runs off both sides of the screen.',
    scene: sandbox,
  },
  {
    name: 'German pause menu',
    label: 'broken',
    seen: 'One long label spills out of its button and its panel on every screen.',
    scene: germanPause,
  },
  {
    name: 'quest card',
    label: 'broken',
    seen: 'The story is cut off through the middle of its fourth line on every screen.',
    scene: questCard,
  },
  {
    name: 'strategy HUD',
    label: 'broken',
    seen: 'On phones the text and the command buttons shrink too far to read or hit.',
    scene: strategy,
  },
  {
    name: 'album player',
    label: 'broken',
    seen: 'The square cover is stretched into a wide strip on every landscape screen.',
    scene: album,
  },
  {
    name: 'food order',
    label: 'broken',
    seen: 'The chat button covers half of the Pay button and its label on every screen.',
    scene: basket,
  },
  {
    name: 'settings form',
    label: 'broken',
    seen: 'On phones held sideways the last options and Save are below the bottom of the screen.',
    scene: settings,
  },
  {
    name: 'boss fight',
    label: 'broken',
    seen: 'The mana bar sticks out of the right side of its status panel on every screen.',
    scene: bossFight,
  },
  {
    name: 'leaderboard',
    label: 'broken',
    seen: 'The header covers the first row, so the list seems to start at second place.',
    scene: leaderboard,
  },
];

export default scenes;
