"""Links as they arrive, and each as it was written."""

PASSED_ON = [
    ("#deal=4321?utm_source=club&utm_medium=email", "#deal=4321"),
    ("#deal=4321&amp;rules=relaxed", "#deal=4321&rules=relaxed"),
    ("#deal=4321&amp;amp;rules=relaxed&fbclid=x", "#deal=4321&rules=relaxed"),
    ("#deal=4321 Pico Golf, deal 4321 (Standard). Your go?", "#deal=4321"),
    ("#deal=4321&rules=dead-king Tom & Jo: 3 left? 2 more", "#deal=4321&rules=dead-king"),
    ("#deal%3D4321%26rules%3Ddead-king", "#deal=4321&rules=dead-king"),
    ("#deal%253D4321%2526rules%253Ddead-king", "#deal=4321&rules=dead-king"),
    ("#daily=2026-03-14.", "#daily=2026-03-14"),
    ("#daily=2026/03/14%E2%80%9D", "#daily=2026-03-14"),
    ("#daily?utm_source=standard", "#daily"),
    ("#daily=today", "#daily"),
    ("#round=42%3E", "#round=42"),
    ("?deal=4321", "#deal=4321"),
    ("?utm_source=club&rules=relaxed#4321", "#deal=4321&rules=relaxed"),
]
