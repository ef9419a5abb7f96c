/* Model-labelled, from contact sheets, by the author of the checks. */
import { RectGrid, RectNode, RectSafeArea, RectScroll, RectStack, RectText } from 'rectnode';
import {
  BADGE,
  Bare,
  broken,
  Button,
  BUTTON,
  CENTRED,
  fine,
  FRAME,
  GEM,
  Hud,
  PANEL,
  PHOTO,
  Plate,
  PLATE,
  press,
  ROUND,
  SCRIM,
  STORY,
  Text,
  times,
} from './kit.tsx';

const rows = (count: number) =>
  times(count, (index) => (
    <RectNode key={index} height={52} onPress={press} style={{ padding: 14, borderBottom: '1px solid #345' }}>
      Save {index + 1}
    </RectNode>
  ));
const slots = (count: number, size = 56) =>
  times(count, (index) => (
    <Button key={index} width={size} height={size} style={{ ...BUTTON, flex: 'none' }}>
      {index + 1}
    </Button>
  ));
const plain = { ...BUTTON, height: 48, padding: '0 16px' };
const modal = (panel: object) => (
  <RectNode anchor="stretch" touch="solid" style={SCRIM}>
    <RectNode name="dialog" role="dialog" style={PANEL} {...panel}>
      <Text anchor="top" inset={16} size={20}>
        Quit the level?
      </Text>
      <Button anchor="bottom-left" inset={16} width={100}>
        Stay
      </Button>
      <Button anchor="bottom-right" inset={16} width={100}>
        Quit
      </Button>
    </RectNode>
  </RectNode>
);

export default [
  broken(
    'score and timer',
    'the timer covers the score on phones',
    <Hud>
      <Plate anchor="top-left" inset={16} width={180}>
        Score 12,400
      </Plate>
      <Plate anchor="top" inset={16}>
        02:41
      </Plate>
    </Hud>,
  ),
  broken(
    'titles on a scaled canvas',
    'the two titles are printed over each other',
    <Hud referenceSize={[800, 600]} scaleMode="expand">
      <Text size={48} offset={[-50, 0]}>
        VICTORY
      </Text>
      <Text size={48} offset={[50, 0]} style={{ color: 'gold' }}>
        LEVEL UP
      </Text>
    </Hud>,
  ),
  broken(
    'framed panels',
    'the frames run into each other on phones',
    <Hud>
      <RectNode anchor="left" inset={12} width={270} height={160} style={FRAME} />
      <RectNode anchor="right" inset={12} width={270} height={120} style={FRAME} />
    </Hud>,
  ),
  broken(
    'button under a panel',
    'only a sliver of the button shows from under the panel',
    <Hud>
      <Button offset={[0, 86]}>Claim</Button>
      <RectNode width={300} height={200} style={PANEL}>
        <Text>Daily reward</Text>
      </RectNode>
    </Hud>,
  ),
  broken(
    'clipped tabs',
    'the last tabs are cut away on phones',
    <Hud>
      <RectStack direction="row" anchor="stretch-top" height={48} gap={4} clip>
        {['Items', 'Skills', 'Map', 'Quests', 'System'].map((tab) => (
          <Button key={tab} width={100} style={{ ...BUTTON, flex: 'none' }}>
            {tab}
          </Button>
        ))}
      </RectStack>
    </Hud>,
  ),
  broken(
    'mouse offset',
    'with a mouse the menu lands on the score',
    <Hud>
      <Plate anchor="top-left" inset={16}>
        Score 900
      </Plate>
      <Button anchor="top-right" inset={16} when={{ mouse: { anchor: 'top-left', inset: 30 } }}>
        Menu
      </Button>
    </Hud>,
  ),
  broken(
    'plain button far right',
    'the button is gone on phones',
    <Hud>
      <Text anchor="top-left" inset={16}>
        Chapter 2
      </Text>
      <button style={{ ...plain, position: 'absolute', left: 500, top: 80 }}>Continue</button>
    </Hud>,
  ),
  broken(
    'quest cut by a clip',
    'the line stops in the middle of a word',
    <Hud>
      <RectNode
        anchor="top-left"
        inset={16}
        width={200}
        height={40}
        clip
        style={{ ...PANEL, padding: 10, whiteSpace: 'nowrap' }}
      >
        Find the lighthouse keeper’s daughter
      </RectNode>
    </Hud>,
  ),
  broken(
    'wide hotbar',
    'the first and last slots are off the screen on phones',
    <Hud>
      <RectStack direction="row" anchor="bottom" inset={12} gap={6}>
        {slots(8)}
      </RectStack>
    </Hud>,
  ),
  broken(
    'HUD under the notch',
    'the level name is behind the notch',
    <Bare>
      <Text anchor="top" inset={12}>
        Crystal Caves
      </Text>
      <Button anchor="bottom" inset={4}>
        Jump
      </Button>
    </Bare>,
  ),
  broken(
    'desktop design scaled down',
    'the text is a few px high on phones',
    <Hud referenceSize={[1920, 1080]}>
      <RectNode anchor="top-left" inset={40} width={700} style={{ ...PANEL, padding: 20, fontSize: 20 }}>
        {STORY}
      </RectNode>
    </Hud>,
  ),
  broken(
    'fixed dialog',
    'the dialog and its buttons run off both sides of a phone',
    <Bare>{modal({ width: 480, height: 200 })}</Bare>,
  ),
  broken(
    'tall menu',
    'the first and last buttons are off a turned phone',
    <Hud>
      <RectStack gap={16}>
        {['Resume', 'Save', 'Load', 'Options', 'Help', 'Credits', 'Quit'].map((item) => (
          <Button key={item} width={220}>
            {item}
          </Button>
        ))}
      </RectStack>
    </Hud>,
  ),
  broken(
    'German button',
    'the label is wider than its button',
    <Hud>
      <Button style={{ ...BUTTON, color: 'white' }}>Einstellungen speichern</Button>
    </Hud>,
  ),
  broken(
    'German label as a child',
    'the label runs out of both ends of its plate',
    <Hud>
      <Plate width={130}>
        <Text>Geschwindigkeitsbonus</Text>
      </Plate>
    </Hud>,
  ),
  broken(
    'speech in a fixed box',
    'the lines run out of the bottom of the box on phones',
    <Hud>
      <RectNode anchor="stretch-top" inset={20} height={64} style={{ ...PANEL, padding: 10 }}>
        {STORY}
      </RectNode>
    </Hud>,
  ),
  broken(
    'collapsed health bar',
    'the bar is gone on phones',
    <Hud>
      <Text anchor="top-left" inset={16}>
        HP
      </Text>
      <RectNode anchor="stretch-top" inset={{ x: 220, top: 16 }} height={20} style={{ background: '#d33' }} />
    </Hud>,
  ),
  broken(
    'stick and buttons',
    'the stick and the buttons pile up on phones',
    <Hud>
      <Button anchor="bottom-left" inset={24} width={170} height={170} style={{ ...ROUND, background: '#678' }} />
      <Button anchor="bottom-right" inset={24} width={80} height={80} style={ROUND}>
        A
      </Button>
      <Button anchor="bottom-right" inset={{ right: 120, bottom: 60 }} width={80} height={80} style={ROUND}>
        B
      </Button>
    </Hud>,
  ),
  broken(
    'name and price',
    'the name runs into the price on phones',
    <Hud>
      <RectNode anchor="stretch-top" inset={16} height={56} style={PANEL}>
        <Text anchor="left" inset={12}>
          Greater potion of night vision
        </Text>
        <Text anchor="right" inset={12} style={{ color: 'gold' }}>
          1,250 gold
        </Text>
      </RectNode>
    </Hud>,
  ),
  broken(
    'title under a back button',
    'the title runs under the button on phones',
    <Hud>
      <Text anchor="stretch-top" inset={{ top: 18 }} size={24} style={{ textAlign: 'center' }}>
        Achievements and titles
      </Text>
      <Button anchor="top-left" inset={8} width={80}>
        Back
      </Button>
    </Hud>,
  ),
  broken(
    'ribbon over a title',
    'the ribbon hides the start of the title',
    <Hud>
      <RectNode width={260} height={160} style={PANEL}>
        <Text anchor="top-left" inset={12} size={20}>
          Starter bundle
        </Text>
        <Plate anchor="top-left" inset={6} width={90} height={34} style={{ ...PLATE, background: '#d22' }}>
          SALE
        </Plate>
      </RectNode>
    </Hud>,
  ),
  broken(
    'two buttons on one spot',
    'Cancel covers half of OK',
    <Hud>
      <Button offset={[-30, 0]}>OK</Button>
      <Button offset={[30, 10]} style={{ ...BUTTON, background: '#9ab' }}>
        Cancel
      </Button>
    </Hud>,
  ),
  broken(
    'tiny zoom buttons',
    'four tiny buttons are packed together',
    <Hud>
      <RectStack anchor="right" inset={16} gap={2}>
        {['+', '−', 'N', '?'].map((sign) => (
          <Button key={sign} width={20} height={20}>
            {sign}
          </Button>
        ))}
      </RectStack>
    </Hud>,
  ),
  broken(
    'map and chat',
    'the chat covers the map on turned phones',
    <Hud>
      <RectNode anchor="top-left" inset={12} width={200} height={200} style={PHOTO} />
      <RectNode anchor="bottom-left" inset={12} width={280} height={180} style={{ ...PANEL, padding: 10 }}>
        Mira: on my way
      </RectNode>
    </Hud>,
  ),
  broken(
    'short-screen branch',
    'on turned phones the pause button is half off the top',
    <Hud>
      <Button anchor="top-right" inset={12} when={{ 'height < 420': { offset: [0, -40] } }}>
        Pause
      </Button>
    </Hud>,
  ),
  broken(
    'portrait branch',
    'in portrait the ammo is printed over the lives',
    <Hud>
      <Text anchor="top-left" inset={16} size={24}>
        Lives 3
      </Text>
      <Text anchor="top-right" inset={16} size={24} when={{ portrait: { anchor: 'top-left', inset: 22 } }}>
        Ammo 30
      </Text>
    </Hud>,
  ),
  broken(
    'fixed grid',
    'the last columns leave the panel and the screen on phones',
    <Hud>
      <RectGrid anchor="stretch-top" inset={12} columns={7} cellSize={[56, 56]} gap={6} padding={8} style={PANEL}>
        {slots(14)}
      </RectGrid>
    </Hud>,
  ),
  broken(
    'button out of its card',
    'the button hangs out of the card on phones',
    <Hud>
      <RectNode width="55%" maxWidth={420} height={160} style={PANEL}>
        <Text anchor="top-left" inset={12}>
          Season pass
        </Text>
        <Button anchor="bottom-left" inset={12} width={220}>
          Buy for 950
        </Button>
      </RectNode>
    </Hud>,
  ),
  broken(
    'list with no scroller',
    'the list is cut at the panel’s foot, with no way to the rest',
    <Hud>
      <RectStack width={280} height={230} align="stretch" clip style={PANEL}>
        {times(8, (index) => (
          <Button key={index} width={undefined} height={52} style={{ ...PLATE, flex: 'none', borderRadius: 0 }}>
            Level {index + 1}
          </Button>
        ))}
      </RectStack>
    </Hud>,
  ),
  broken(
    'plain heading and text',
    'the heading wraps onto the text on phones',
    <Hud>
      <h1 style={{ position: 'absolute', left: 16, right: 16, top: 0, margin: 0, fontSize: 32 }}>
        The siege of the northern gate
      </h1>
      <p style={{ position: 'absolute', left: 16, right: 16, top: 48, margin: 0 }}>{STORY}</p>
    </Hud>,
  ),
  broken(
    'plain form',
    'the field and its button run off a phone',
    <Hud>
      <RectNode anchor="left" inset={16}>
        <div style={{ display: 'flex', gap: 8 }}>
          <input defaultValue="Player name" style={{ width: 320, height: 44, font: 'inherit' }} />
          <button style={plain}>Join</button>
        </div>
      </RectNode>
    </Hud>,
  ),
  broken(
    'fine print',
    'the terms are too small to read',
    <Hud>
      <Button>Subscribe</Button>
      <Text offset={[0, 44]} size={6}>
        Renews every week at 9.99 until it is cancelled
      </Text>
    </Hud>,
  ),
  broken(
    'banner over the controls',
    'the banner covers the buttons’ labels',
    <Hud>
      <RectStack direction="row" anchor="bottom" inset={16} gap={12}>
        <Button>Attack</Button>
        <Button>Defend</Button>
      </RectStack>
      <RectNode
        anchor="stretch-bottom"
        height={52}
        touch="solid"
        style={{ ...CENTRED, background: '#eee', color: '#111' }}
      >
        Advertisement
      </RectNode>
    </Hud>,
  ),
  broken(
    'lines too close',
    'the subtitle is printed over the title',
    <Hud>
      <Text anchor="top" inset={40} size={36}>
        Game over
      </Text>
      <Text anchor="top" inset={58} size={18} style={{ color: 'gold' }}>
        You reached wave 12
      </Text>
    </Hud>,
  ),
  broken(
    'stats columns',
    'the name of each stat runs into its value',
    <Hud>
      <RectNode width={280} style={{ ...PANEL, padding: 12 }}>
        {['Critical hit damage', 'Movement speed'].map((stat) => (
          <div key={stat} style={{ display: 'grid', gridTemplateColumns: '100px 1fr', whiteSpace: 'nowrap' }}>
            <div>{stat}</div>
            <div style={{ color: 'gold' }}>+125%</div>
          </div>
        ))}
      </RectNode>
    </Hud>,
  ),
  broken(
    'fixed sidebar',
    'the sidebar covers the title on phones',
    <Hud>
      <Text anchor="top" inset={24} size={24}>
        Inventory
      </Text>
      <RectNode anchor="stretch-left" width={200} style={PANEL}>
        <Button anchor="bottom" inset={16}>
          Close
        </Button>
      </RectNode>
    </Hud>,
  ),
  broken(
    'close button off the corner',
    'the close button is half off a phone',
    <Hud>
      <RectNode width="100%" maxWidth={500} height={200} style={PANEL}>
        <Text>News</Text>
        <Button anchor="top-right" pivot="center" width={48} height={48} style={ROUND}>
          X
        </Button>
      </RectNode>
    </Hud>,
  ),
  broken(
    'leaderboard name',
    'the long name is cut with no ellipsis',
    <Hud>
      <RectStack width={280} gap={4} align="stretch">
        {['Ana', 'xX_DragonSlayer_of_the_North_Xx'].map((name) => (
          <RectNode key={name} height={40} style={PANEL}>
            <Text anchor="left" inset={10} width={170} style={{ overflow: 'hidden' }}>
              {name}
            </Text>
            <Text anchor="right" inset={10}>
              9,120
            </Text>
          </RectNode>
        ))}
      </RectStack>
    </Hud>,
  ),
  broken(
    'card text cut at the foot',
    'the last line is cut through its middle',
    <Hud>
      <RectNode width={220} height={190} clip style={PANEL}>
        <RectNode anchor="stretch-top" height={110} style={PHOTO} />
        <RectNode anchor="stretch-top" inset={{ x: 10, top: 118 }}>
          {STORY}
        </RectNode>
      </RectNode>
    </Hud>,
  ),
  broken(
    'upright design, turned',
    'on turned phones it all shrinks, until the words can hardly be read',
    <Hud referenceSize={[400, 700]}>
      <Plate anchor="top" inset={20} width={260} height={130}>
        STAR RAIDERS
      </Plate>
      <Button anchor="bottom" inset={40} width={200} height={60}>
        Play
      </Button>
    </Hud>,
  ),
  broken(
    'percent cards',
    'the three cards overlap on phones',
    <Hud>
      {[0.2, 0.5, 0.8].map((x, index) => (
        <Button
          key={x}
          anchor={[x, 0.5]}
          pivot="center"
          width={125}
          height={180}
          style={{ ...PLATE, border: '2px solid white' }}
        >
          Upgrade {index + 1}
        </Button>
      ))}
    </Hud>,
  ),
  broken(
    'score over the map',
    'the score runs onto the map on phones',
    <Hud>
      <RectNode anchor="top-right" inset={12} width={130} height={130} style={PHOTO} />
      <Text anchor="top-left" inset={16} size={28}>
        Score 1,204,500
      </Text>
    </Hud>,
  ),
  broken(
    'caption off its plate',
    'the caption is half on the plate and half off it',
    <Hud>
      <RectNode width={200} height={80} style={{ background: '#eee' }} />
      <Text offset={[90, 0]} size={20} style={{ color: '#222' }}>
        Round complete
      </Text>
    </Hud>,
  ),
  broken(
    'background painted last',
    'the picture hides the title and all but the foot of the button',
    <Hud>
      <Text anchor="top" inset={40} size={24}>
        Main menu
      </Text>
      <Button anchor="top" inset={170}>
        Start
      </Button>
      <RectNode anchor="stretch-top" height={205} style={PHOTO} />
    </Hud>,
  ),

  fine(
    'corner HUD',
    'each part keeps to its corner',
    <Hud>
      <Plate anchor="top-left" inset={12}>
        Score 120
      </Plate>
      <Plate anchor="top-right" inset={12} width={90}>
        02:41
      </Plate>
      <Button anchor="bottom-right" inset={16} width={72} height={72} style={ROUND}>
        Fire
      </Button>
    </Hud>,
  ),
  fine(
    'health bar',
    'the label is centred on the bar',
    <Hud>
      <RectNode anchor="stretch-top" inset={16} height={28} style={{ background: '#400' }}>
        <RectNode anchor="stretch-left" width={200} style={{ background: '#d33' }} />
        <Text>200 / 450</Text>
      </RectNode>
    </Hud>,
  ),
  fine(
    'flat progress bar',
    'the label is centred on the bar',
    <Hud>
      <RectNode anchor="stretch-bottom" inset={20} height={24} style={PANEL} />
      <RectNode
        anchor="bottom-left"
        inset={22}
        width={180}
        height={20}
        style={{ background: '#2a6', borderRadius: 8 }}
      />
      <Text anchor="bottom" inset={23} size={14}>
        Level 7: 60%
      </Text>
    </Hud>,
  ),
  fine(
    'floating button',
    'the button floats over a list that scrolls',
    <Hud>
      <RectScroll>{rows(30)}</RectScroll>
      <Button anchor="bottom-right" inset={16} width={56} height={56} style={ROUND}>
        +
      </Button>
    </Hud>,
  ),
  fine(
    'controls on a fade',
    'the controls lie on a gradient over the picture',
    <Bare>
      <RectNode anchor="stretch" style={PHOTO} />
      <RectNode anchor="stretch-bottom" height="18%" style={{ background: 'linear-gradient(transparent, black)' }} />
      <RectSafeArea>
        <Button anchor="bottom-left" inset={{ left: 16, bottom: 90 }}>
          Skip
        </Button>
        <Text anchor="bottom-right" inset={16}>
          1:04 / 3:20
        </Text>
      </RectSafeArea>
    </Bare>,
  ),
  fine(
    'modal over a HUD',
    'the dialog is whole, and the HUD is dimmed behind it',
    <Bare>
      <RectSafeArea>
        <Plate anchor="top-left" inset={12}>
          Score 120
        </Plate>
        <Button>Play</Button>
      </RectSafeArea>
      {modal({ width: '85%', maxWidth: 360, height: 160 })}
    </Bare>,
  ),
  fine(
    'badge on a button',
    'a count sits on the button’s corner',
    <Hud>
      <Button anchor="top-right" inset={20}>
        Mail
      </Button>
      <RectNode anchor="top-right" inset={10} width={22} height={22} style={BADGE}>
        3
      </RectNode>
    </Hud>,
  ),
  fine(
    'item counts',
    'each slot has an icon with a count on its corner',
    <Hud>
      <RectStack direction="row" anchor="bottom" inset={12} gap={8}>
        {times(4, (index) => (
          <Button key={index} width={60} height={60} style={PANEL}>
            <RectNode width={44} height={44} style={GEM} />
            <Text anchor="bottom-right" inset={3} size={14}>
              x{12 * index + 3}
            </Text>
          </Button>
        ))}
      </RectStack>
    </Hud>,
  ),
  fine(
    'product card',
    'picture, tag, name and button are all whole',
    <Hud>
      <RectNode width={240} height={270} style={PANEL}>
        <RectNode anchor="stretch-top" height={140} style={PHOTO} />
        <RectNode anchor="top-left" inset={8} width={56} height={22} style={BADGE}>
          NEW
        </RectNode>
        <Text anchor="top-left" inset={{ left: 12, top: 152 }}>
          Mountain map
        </Text>
        <Button anchor="stretch-bottom" inset={12} width={undefined}>
          Buy
        </Button>
      </RectNode>
    </Hud>,
  ),
  fine(
    'caption on a picture',
    'the caption lies on the picture',
    <Hud>
      <RectNode width={280} height={180} style={PHOTO} />
      <Text offset={[0, 66]} size={18}>
        The northern pass
      </Text>
    </Hud>,
  ),
  fine(
    'main menu',
    'a title over three buttons',
    <Hud>
      <RectStack gap={12} align="center">
        <Text size={32}>Star Raiders</Text>
        {['Play', 'Options', 'Quit'].map((item) => (
          <Button key={item} width={220}>
            {item}
          </Button>
        ))}
      </RectStack>
    </Hud>,
  ),
  fine(
    'header with a wide title',
    'the title is clear of both buttons',
    <Hud>
      <Text anchor="stretch-top" inset={{ top: 20 }} size={20} style={{ textAlign: 'center' }}>
        Shop
      </Text>
      <Button anchor="top-left" inset={8} width={70}>
        Back
      </Button>
      <Button anchor="top-right" inset={8} width={70}>
        Cart
      </Button>
    </Hud>,
  ),
  fine(
    'ellipsis',
    'the long name ends in an ellipsis before the score',
    <Hud>
      <RectNode anchor="stretch-top" inset={16} height={44} style={PANEL}>
        <Text
          anchor="stretch"
          inset={{ left: 10, right: 90, y: 11 }}
          style={{ overflow: 'hidden', textOverflow: 'ellipsis' }}
        >
          xX_DragonSlayer_of_the_North_and_the_West_Xx
        </Text>
        <Text anchor="right" inset={10}>
          9,120
        </Text>
      </RectNode>
    </Hud>,
  ),
  fine(
    'clamped text',
    'two lines and an ellipsis, over a button',
    <Hud>
      <RectNode width={260} height={130} style={PANEL}>
        <RectNode
          anchor="stretch-top"
          inset={12}
          style={{ display: '-webkit-box', WebkitBoxOrient: 'vertical', WebkitLineClamp: 2, overflow: 'hidden' }}
        >
          {STORY}
        </RectNode>
        <Button anchor="bottom-right" inset={12}>
          More
        </Button>
      </RectNode>
    </Hud>,
  ),
  fine(
    'fitted title',
    'the title shrinks to fit its banner',
    <Hud>
      <RectText anchor="stretch-top" inset={16} height={60} minFontSize={12} maxFontSize={40} style={PANEL}>
        The siege of the northern gate
      </RectText>
    </Hud>,
  ),
  fine(
    'speech that grows',
    'the box grows with its lines',
    <Hud>
      <RectNode anchor="stretch-bottom" inset={16} style={{ ...PANEL, padding: '20px 14px 14px' }}>
        {STORY}
        <Plate anchor="top-left" pivot="left" offset={[16, 0]} width={80} height={26}>
          Mira
        </Plate>
      </RectNode>
    </Hud>,
  ),
  fine(
    'wrapping hotbar',
    'the slots wrap onto a second row',
    <Hud>
      <RectStack direction="row" wrap justify="center" anchor="stretch-bottom" inset={12} gap={6}>
        {slots(8)}
      </RectStack>
    </Hud>,
  ),
  fine(
    'scrolling tabs',
    'the tabs scroll sideways',
    <Hud>
      <RectScroll axis="x" anchor="stretch-top" height={56}>
        <RectStack direction="row" gap={6}>
          {times(8, (index) => (
            <Button key={index} width={100}>
              World {index + 1}
            </Button>
          ))}
        </RectStack>
      </RectScroll>
    </Hud>,
  ),
  fine(
    'grid in a scroller',
    'the grid reflows under its heading',
    <Hud>
      <Text anchor="top-left" inset={16} size={22}>
        Levels
      </Text>
      <RectScroll inset={{ top: 60, x: 12 }}>
        <RectGrid cellSize={[72, 72]} gap={8}>
          {slots(24, 72)}
        </RectGrid>
      </RectScroll>
    </Hud>,
  ),
  fine(
    'timer that moves down',
    'the timer moves under the score on phones',
    <Hud>
      <Plate anchor="top-left" inset={16} width={180}>
        Score 12,400
      </Plate>
      <Plate anchor="top" inset={16} when={{ 'width < 700': { offset: [0, 50] } }}>
        02:41
      </Plate>
    </Hud>,
  ),
  fine(
    'touch controls',
    'the stick shows on touch screens, and a hint with a mouse',
    <Hud>
      <Button
        anchor="bottom-left"
        inset={20}
        width={110}
        height={110}
        style={ROUND}
        when={{ mouse: { hidden: true } }}
      />
      <Text anchor="bottom-left" inset={20} when={{ touch: { hidden: true } }}>
        WASD to move
      </Text>
    </Hud>,
  ),
  fine(
    'round buttons in an arc',
    'the round buttons are near one another, and do not touch',
    <Hud>
      <Button anchor="bottom-right" inset={16} width={100} height={100} style={ROUND}>
        Fire
      </Button>
      <Button anchor="bottom-right" inset={{ right: 104, bottom: 104 }} width={64} height={64} style={ROUND}>
        Dash
      </Button>
    </Hud>,
  ),
  fine(
    'stacked avatars',
    'the avatars overlap as a stack',
    <Hud>
      {['AB', 'CD', 'EF'].map((initials, index) => (
        <RectNode
          key={initials}
          anchor="top-left"
          inset={{ left: 16 + 38 * index, top: 16 }}
          width={48}
          height={48}
          style={{ ...PLATE, borderRadius: '50%', border: '2px solid white', fontSize: 14 }}
        >
          {initials}
        </RectNode>
      ))}
    </Hud>,
  ),
  fine(
    'portrait on a banner',
    'the portrait sits across the banner’s edge',
    <Hud>
      <RectNode anchor="stretch-top" height={110} style={PHOTO} />
      <RectNode anchor="top" inset={70} width={80} height={80} style={{ ...PLATE, borderRadius: '50%' }} />
      <Text anchor="top" inset={160} size={20}>
        Captain Mira
      </Text>
    </Hud>,
  ),
  fine(
    'title with a shadow',
    'the title has a drop shadow',
    <Hud>
      <Text size={40} offset={[3, 3]} style={{ color: '#a30' }}>
        VICTORY
      </Text>
      <Text size={40}>VICTORY</Text>
    </Hud>,
  ),
  fine(
    'cooldown',
    'a dark sweep and a number lie on the skill',
    <Hud>
      <Button width={72} height={72} style={PANEL}>
        <RectNode anchor="stretch" inset={8} style={GEM} />
        <RectNode anchor="stretch-bottom" height="60%" style={SCRIM} />
        <Text size={24}>4.2</Text>
      </Button>
    </Hud>,
  ),
  fine(
    'vignette',
    'the edges are darkened over a clear HUD',
    <Bare>
      <RectNode anchor="stretch" style={PHOTO} />
      <RectSafeArea>
        <Plate anchor="top-left" inset={16}>
          Score 120
        </Plate>
        <Button anchor="bottom-right" inset={16}>
          Jump
        </Button>
      </RectSafeArea>
      <RectNode anchor="stretch" style={{ background: 'radial-gradient(transparent 60%, #0008)' }} />
    </Bare>,
  ),
  fine(
    'covering background',
    'the picture covers the screen behind the button',
    <Bare>
      <RectNode anchor="stretch" aspectRatio={16 / 9} fit="cover" style={PHOTO} />
      <Button>Start</Button>
    </Bare>,
  ),
  fine(
    'close button on a corner',
    'the close button sits on the panel’s corner',
    <Hud>
      <RectNode width={250} height={180} style={FRAME}>
        <Text>News</Text>
        <Button anchor="top-right" pivot="center" width={44} height={44} style={ROUND}>
          X
        </Button>
      </RectNode>
    </Hud>,
  ),
  fine(
    'tooltip',
    'a tooltip lies over the next row',
    <Hud>
      <RectStack gap={8}>
        <Button width={200}>Sword</Button>
        <Button width={200}>Shield</Button>
      </RectStack>
      <Plate role="tooltip" offset={[40, 20]} width={150}>
        +12 attack
      </Plate>
    </Hud>,
  ),
  fine(
    'closed drawer',
    'only the menu button shows',
    <Hud>
      <Button anchor="top-left" inset={12}>
        Menu
      </Button>
      <RectNode aria-hidden anchor="stretch-left" width={260} offset={[-340, 0]} style={PANEL}>
        <Button>Profile</Button>
      </RectNode>
    </Hud>,
  ),
  fine(
    'minimap',
    'the map is clipped to its circle',
    <Hud>
      <RectNode anchor="top-right" inset={12} width={120} height={120} clip style={{ borderRadius: '50%' }}>
        <RectNode width={600} height={600} style={PHOTO} />
        <RectNode width={10} height={10} style={BADGE} />
      </RectNode>
    </Hud>,
  ),
  fine(
    'plain form that wraps',
    'the field, the box and the button fit',
    <Hud>
      <RectNode width="90%" maxWidth={360} style={{ ...PANEL, padding: 16 }}>
        <form style={{ display: 'grid', gap: 8 }}>
          <label htmlFor="player">Name</label>
          <input id="player" defaultValue="Mira" style={{ height: 44, minWidth: 0, font: 'inherit' }} />
          <label style={{ display: 'flex', alignItems: 'center', gap: 8, height: 44 }}>
            <input type="checkbox" /> Remember me
          </label>
          <button style={plain}>Join</button>
        </form>
      </RectNode>
    </Hud>,
  ),
  fine(
    'text with a link',
    'a paragraph with a link in it',
    <Hud>
      <RectNode width="90%" maxWidth={420}>
        <h2 style={{ margin: 0 }}>Before you play</h2>
        <p>
          By going on you accept the{' '}
          <a href="/terms" style={{ color: 'gold' }}>
            terms of service
          </a>{' '}
          and the{' '}
          <a href="/privacy" style={{ color: 'gold' }}>
            privacy notice
          </a>
          , <b>both</b> of which are short.
        </p>
      </RectNode>
    </Hud>,
  ),
  fine(
    'switches',
    'each row has a name and a switch',
    <Hud>
      <RectStack width="90%" maxWidth={400} gap={6} align="stretch">
        {['Music', 'Sounds', 'Vibration'].map((name) => (
          <RectNode key={name} height={52} style={PANEL}>
            <Text anchor="left" inset={12}>
              {name}
            </Text>
            <Button
              role="switch"
              anchor="right"
              inset={12}
              width={52}
              height={28}
              style={{ background: '#2a6', borderRadius: 14 }}
            >
              <RectNode
                anchor="right"
                inset={2}
                width={24}
                height={24}
                style={{ background: 'white', borderRadius: '50%' }}
              />
            </Button>
          </RectNode>
        ))}
      </RectStack>
    </Hud>,
  ),
  fine(
    'slider',
    'the thumb sits on its track',
    <Hud>
      <RectNode width="80%" maxWidth={400} height={44}>
        <RectNode anchor={[0.5, 0.5]} width="100%" height={6} style={PANEL} />
        <RectNode anchor="left" width="40%" height={6} style={{ background: '#2a6' }} />
        <RectNode anchor={[0.4, 0.5]} pivot="center" width={28} height={28} onPan={press} style={ROUND} />
      </RectNode>
      <Text offset={[0, -40]}>Volume</Text>
    </Hud>,
  ),
  fine(
    'scaled with a floor',
    'all is legible at every size',
    <Hud referenceSize={[800, 600]} scaleMode="expand" minScale={0.75}>
      <Plate anchor="top-left" inset={16}>
        Wave 3
      </Plate>
      <Button anchor="bottom" inset={20} width={200} height={64}>
        Next wave
      </Button>
    </Hud>,
  ),
  fine(
    'bottom tabs',
    'four tabs share the width under a list',
    <Hud>
      <RectScroll inset={{ bottom: 56 }}>{rows(20)}</RectScroll>
      <RectStack direction="row" anchor="stretch-bottom" height={56} align="stretch" style={PANEL}>
        {['Home', 'Shop', 'Clan', 'Me'].map((tab) => (
          <RectNode key={tab} grow={1} onPress={press} style={CENTRED}>
            {tab}
          </RectNode>
        ))}
      </RectStack>
    </Hud>,
  ),
  fine(
    'big number with a unit',
    'the unit is tucked under the number',
    <Hud>
      <Text anchor="bottom-right" inset={{ right: 20, bottom: 30 }} size={64} style={{ lineHeight: 1 }}>
        128
      </Text>
      <Text anchor="bottom-right" inset={20} size={14}>
        km/h
      </Text>
    </Hud>,
  ),
  fine(
    'crosshair',
    'two lines cross in a ring',
    <Hud>
      <RectNode width={40} height={2} style={{ background: 'white' }} />
      <RectNode width={2} height={40} style={{ background: 'white' }} />
      <RectNode width={28} height={28} style={{ border: '2px solid white', borderRadius: '50%' }} />
      <Text offset={[0, 40]}>42 m</Text>
    </Hud>,
  ),
  fine(
    'tilted stamp',
    'a tilted stamp lies on the picture',
    <Hud>
      <RectNode width={240} height={200} style={PANEL}>
        <RectNode anchor="stretch-top" height={150} style={PHOTO} />
        <Plate offset={[0, -25]} rotation={-15} style={{ ...PLATE, background: '#d22' }}>
          SOLD OUT
        </Plate>
        <Text anchor="bottom" inset={14}>
          Mountain map
        </Text>
      </RectNode>
    </Hud>,
  ),
  fine(
    'icon button with a hidden name',
    'an icon button, alone in its corner',
    <Hud>
      <Button anchor="top-right" inset={16} width={32} height={32} style={GEM}>
        <span style={{ position: 'absolute', width: 1, height: 1, overflow: 'hidden' }}>Open the gem shop</span>
      </Button>
      <Text anchor="top-left" inset={20}>
        Gems 40
      </Text>
    </Hud>,
  ),
  fine(
    'sheet over a HUD',
    'a sheet rises over the dimmed HUD',
    <Hud>
      <Button anchor="bottom-left" inset={16}>
        Build
      </Button>
      <Plate anchor="top" inset={12}>
        Gold 40
      </Plate>
      <RectNode anchor="stretch" onPress={press} style={SCRIM} />
      <RectNode anchor="stretch-bottom" height={150} touch="solid" style={PANEL}>
        <Text anchor="top" inset={16}>
          Build a tower?
        </Text>
        <Button anchor="bottom" inset={16}>
          Build
        </Button>
      </RectNode>
    </Hud>,
  ),
  fine(
    'scenery behind a HUD',
    'the HUD lies over a sky, a sun and the ground',
    <Bare>
      <RectNode anchor="stretch" style={{ background: 'linear-gradient(#248, #8bd)' }} />
      <RectNode
        anchor={[0.7, 0.4]}
        pivot="center"
        width={80}
        height={80}
        style={{ background: '#fe9', borderRadius: '50%' }}
      />
      <RectNode anchor="stretch-bottom" height="25%" style={{ background: '#274' }} />
      <RectSafeArea>
        <Plate anchor="top-left" inset={12}>
          Coins 12
        </Plate>
        <Button anchor="bottom-right" inset={24} width={80} height={80} style={ROUND}>
          Jump
        </Button>
      </RectSafeArea>
    </Bare>,
  ),
];
