/** Drops a file of that name on the window. It holds the given text, or list of bytes. */
export async function dropFile(page, name, text) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer()
      transfer.items.add(new File([typeof text === 'string' ? text : new Uint8Array(text)], name))
      return transfer
    },
    [name, text],
  )
  for (const type of ['dragover', 'drop']) await page.getByRole('main').dispatchEvent(type, { dataTransfer })
}
