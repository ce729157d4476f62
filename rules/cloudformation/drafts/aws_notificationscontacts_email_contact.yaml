Version: 1
Draft: true
ResourceType: {From: aws_notificationscontacts_email_contact, To: AWS::NotificationsContacts::EmailContact}
Properties:
  email_address: EmailAddress
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
