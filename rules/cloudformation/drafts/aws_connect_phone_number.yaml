Version: 1
Draft: true
ResourceType: {From: aws_connect_phone_number, To: AWS::Connect::PhoneNumber}
Properties:
  country_code: CountryCode
  description: Description
  prefix: Prefix
  tags: {To: Tags, Handler: tags_dict_to_list}
  target_arn: TargetArn
  type: Type
Attributes:
  arn: PhoneNumberArn
