"""scripts/check_waits.py, on small listings in nvdisasm's form."""

import runpy
import unittest

from command import SOURCE

Program = runpy.run_path(str(SOURCE / "scripts/check_waits.py"))["Program"]
NO_SCOREBOARD = 7


def line(text, signals=NO_SCOREBOARD, awaits=()):
    word = signals << 46 | sum(1 << 52 + scoreboard for scoreboard in awaits)
    return f"    /*0010*/   {text} ;   /* 0x{0:016x} */\n      /* 0x{word:016x} */"


def faults(*lines):
    return Program("\n".join((*lines, line("EXIT")))).faults()


class Waits(unittest.TestCase):
    def test_every_register_of_a_load_needs_its_wait(self):
        load = line("LDS.128 R8, [R2]", signals=3)
        self.assertEqual(faults(load, line("FADD R0, R11, R1", awaits=[3])), [])
        self.assertEqual(faults(load, line("FADD R0, R12, R7")), [])
        self.assertEqual(
            faults(load, line("FADD R0, R11, R1", awaits=[2])),
            ["FADD R0, R11, R1 at 0010 does not wait for LDS.128 R8, [R2] at 0010"],
        )

    def test_a_load_is_followed_round_a_loop(self):
        def loop(awaits):
            return faults(
                line("LDS R4, [R2]", signals=0),
                ".L_x_1:",
                line("FADD R0, R4, R0", awaits=awaits),
                line("LDS R4, [R3]", signals=2),
                line("@P0 BRA `(.L_x_1)"),
            )

        self.assertEqual(loop([0, 2]), [])
        self.assertRegex("".join(loop([0])), r"does not wait for LDS R4, \[R3\]")

    def test_only_a_later_load_from_the_same_memory_covers_one(self):
        first, use = line("LDS R4, [R2]"), line("FADD R0, R4, R0", awaits=[1])
        self.assertEqual(faults(first, line("LDS R5, [R3]", signals=1), use), [])
        self.assertEqual(len(faults(first, line("LDG.E R5, [R6.64]", signals=1), use)), 1)
        self.assertEqual(len(faults(line("LDS R5, [R3]", signals=1), first, use)), 1)

    def test_a_wait_may_be_an_instruction_of_its_own(self):
        load, use = line("LDG.E R4, [R6.64]", signals=1), line("MOV R0, R4")
        self.assertEqual(faults(load, line("DEPBAR.LE SB1, 0x2"), use), [])
        self.assertEqual(faults(load, line("DEPBAR {3,1}"), use), [])
        self.assertEqual(len(faults(load, line("DEPBAR.LE SB2, 0x1"), use)), 1)

    def test_a_use_that_the_load_cannot_reach_is_no_fault(self):
        load, use = line("@P1 LDG.E R4, [R6.64]", signals=1), line("MOV R0, R4")
        self.assertEqual(faults(load, line("@!P1 MOV R4, RZ")), [])
        self.assertEqual(faults(load, line("BRA `(.L_x_1)"), use, ".L_x_1:"), [])
        self.assertEqual(len(faults(load, line("BRA !P2, `(.L_x_1)"), use, ".L_x_1:")), 1)

    def test_a_listing_that_it_cannot_read_does_not_pass(self):
        with self.assertRaisesRegex(ValueError, "no instructions"):
            Program("something else")


if __name__ == "__main__":
    unittest.main()
