version: 1
api: pubsub

resources:
  Topic:
    examples:
      - title: Keep messages for a day
        name: orders
        inputs:
          messageRetentionDuration: 86400s
          labels: {team: checkout}
  Subscription:
    examples:
      - title: Pull, with a topic for messages that keep failing
        with:
          orders: {resource: Topic}
          failed: {resource: Topic}
        name: billing
        inputs:
          topic: ${orders.id}
          ackDeadlineSeconds: 30
          deadLetterPolicy:
            deadLetterTopic: ${failed.id}
            maxDeliveryAttempts: 10
      - title: Push to a web service
        with:
          orders: {resource: Topic}
        name: shipping
        inputs:
          topic: ${orders.id}
          pushConfig: {pushEndpoint: "https://shipping.example.com/orders"}
