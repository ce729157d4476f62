Version: 1
ResourceType: {From: aws_lambda_function_recursion_config}
Properties:
  recursive_loop: RecursiveLoop
Fold:
  - {Into: self.function_name, Type: aws_lambda_function}
