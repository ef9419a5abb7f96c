import type { ComponentProps } from 'react';
import { View } from 'react-native-web';
import { calcKit, calcStyle } from './calc-kit.tsx';
import type { BoxProps, Kit } from './kit.tsx';

function Box(props: BoxProps) {
  return (
    <View style={calcStyle(props) as ComponentProps<typeof View>['style']} onClick={props.onClick}>
      {props.children}
    </View>
  );
}

export const nativeWebKit: Kit = { ...calcKit, Box };
