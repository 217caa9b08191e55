def notices(packages: list[str]) -> str:
    return "\n".join(packages)
