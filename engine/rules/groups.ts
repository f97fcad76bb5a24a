/** Adds a member to the list under a key, which it begins if there is none. */
export function addToGroup<Key, Member>(
  groups: Map<Key, Member[]>,
  key: Key,
  member: Member,
): void {
  const group = groups.get(key);
  if (group) {
    group.push(member);
  } else {
    groups.set(key, [member]);
  }
}
