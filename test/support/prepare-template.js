export default async function prepareTemplate() {}
