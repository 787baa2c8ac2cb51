sides:
  crew:
    members:
      ada: {name: Éowyn, hp: 2d6 + 6, punch: 2d4kh1!}
