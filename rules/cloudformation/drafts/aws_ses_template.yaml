Version: 1
Draft: true
ResourceType: {From: aws_ses_template, To: AWS::SES::Template}
Properties:
  html: Template.HtmlPart
  name: Template.TemplateName
  subject: Template.SubjectPart
  text: Template.TextPart
Attributes:
  id: {Value: 'self.name'}
