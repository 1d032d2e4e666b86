export { Editor } from './editor/editor';
export { Camera, type CameraOptions, type CameraSight, type Point } from './playback/camera';
export { type Course, findingCourse } from './playback/course';
export { boundsBetween, type Place } from './playback/places';
export { type Pace, paceOf, SPEEDS } from './playback/speeds';
