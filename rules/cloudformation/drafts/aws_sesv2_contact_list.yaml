Version: 1
Draft: true
ResourceType: {From: aws_sesv2_contact_list, To: AWS::SES::ContactList}
Properties:
  contact_list_name: ContactListName
  description: Description
  tags: {To: Tags, Handler: tags_dict_to_list}
  topic:
    To: Topics
    Type: List
    Schema:
      default_subscription_status: DefaultSubscriptionStatus
      description: Description
      display_name: DisplayName
      topic_name: TopicName
Attributes:
  arn: {Value: '"arn:${partition}:ses:${region}:${account}:contact-list/${ref()}"'}
  id: {Value: ref()}
