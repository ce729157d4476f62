Version: 1
ResourceType: {From: aws_elb_attachment}
Properties:
  instance: {To: Instances, Value: '[value]'}
Fold:
  - {Into: self.elb, Type: aws_elb}
