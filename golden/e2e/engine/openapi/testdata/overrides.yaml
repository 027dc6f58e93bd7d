api: harbour
paging: {query: page, next: meta.next_page}
wait:
  in: job
  poll: jobs.get
  done: {field: state, is: [finished]}
  failed: {field: state, is: [broken]}
