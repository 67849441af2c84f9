import type { Lesson } from "./lesson.js";

export interface Part {
  readonly title: string;
  readonly lessons: readonly Lesson[];
}

/** The course, in order. */
export const COURSE: readonly Part[] = [
  {
    title: "Loss and regularisation",
    lessons: [
      // 1 to 6
    ],
  },
  {
    title: "Margins and duality",
    lessons: [
      // 7, 8
      // 9
      // 10
    ],
  },
  {
    title: "Kernels",
    lessons: [
      // 11, 12, 13
    ],
  },
  {
    title: "In practice",
    lessons: [
      // 14, 15
      // 16
      // 17
    ],
  },
];

export const LESSONS: readonly Lesson[] = COURSE.flatMap((part) => part.lessons);
