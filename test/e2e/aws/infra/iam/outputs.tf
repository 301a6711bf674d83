output "role_arn" {
  value = aws_iam_role.function.arn
}
