import { mount } from '@/components/common/mount';
import { OptionsPage } from '@/components/options/options-page';
import { Options } from '@/lib/app/options';

mount(<OptionsPage options={new Options()} />);
