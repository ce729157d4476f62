Version: 1
Draft: true
ResourceType: {From: aws_ses_template, To: AWS::SES::Template}
Properties:
  html: Template.HtmlPart
  name: Template.TemplateName
  subject: Template.SubjectPart
  text: Template.TextPart
Attributes:
  arn: {Value: '"arn:${partition}:ses:${region}:${account}:template/${self.name}"'}
  id: {Value: 'self.name'}
