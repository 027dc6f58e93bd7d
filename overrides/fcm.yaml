version: 1
api: fcm

resources:
  TopicSubscription:
    fields:
      # It names a topic that senders know already.
      topicName: {autoName: false}
